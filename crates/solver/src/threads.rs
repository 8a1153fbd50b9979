//! Sharing work among threads, where the `threads` feature allows.

#[cfg(feature = "threads")]
mod with_rayon {
    use rayon::prelude::*;

    /// Runs `work` with `threads` threads to share among, or with the caller's pool for `None`.
    pub fn install<T: Send>(threads: Option<usize>, work: impl FnOnce() -> T + Send) -> T {
        let pool = threads
            .and_then(|threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok());
        match pool {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }

    pub fn count() -> usize {
        rayon::current_num_threads()
    }

    /// `work` of each number below `count`, in order.
    pub fn map<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync + Send) -> Vec<T> {
        (0..count).into_par_iter().with_max_len(1).map(work).collect()
    }
}

#[cfg(not(feature = "threads"))]
mod alone {
    pub fn install<T>(_threads: Option<usize>, work: impl FnOnce() -> T) -> T {
        work()
    }

    pub fn count() -> usize {
        1
    }

    pub fn map<T>(count: usize, work: impl Fn(usize) -> T) -> Vec<T> {
        (0..count).map(work).collect()
    }
}

#[cfg(not(feature = "threads"))]
pub(crate) use alone::*;
#[cfg(feature = "threads")]
pub(crate) use with_rayon::*;
