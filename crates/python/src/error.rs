//! keypeg's errors as ordinary exceptions.

use std::io;

use pyo3::PyErr;
use pyo3::exceptions::PyValueError;

pub type Result<T> = std::result::Result<T, Error>;

pub struct Error(anyhow::Error);

impl<E: Into<anyhow::Error>> From<E> for Error {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

/// Python's own exceptions pass through, trouble with a file is an `OSError`, and all else is a `ValueError`.
impl From<Error> for PyErr {
    fn from(Error(error): Error) -> Self {
        error.downcast().unwrap_or_else(|error| match error.downcast_ref::<io::Error>() {
            Some(cause) => io::Error::new(cause.kind(), format!("{error:#}")).into(),
            None => PyValueError::new_err(format!("{error:#}")),
        })
    }
}
