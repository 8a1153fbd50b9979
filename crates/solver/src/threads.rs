//! Sharing work among threads, where the `threads` feature allows.

#[cfg(feature = "threads")]
use rayon::prelude::*;

/// Runs `work` with `threads` threads to share among, or with the caller's pool for `None`.
#[cfg_attr(not(feature = "threads"), expect(unused_variables))]
pub(crate) fn install<T: Send>(threads: Option<usize>, work: impl FnOnce() -> T + Send) -> T {
    #[cfg(feature = "threads")]
    if let Some(threads) = threads
        && let Ok(pool) = rayon::ThreadPoolBuilder::new().num_threads(threads).build()
    {
        return pool.install(work);
    }
    work()
}

pub(crate) fn count() -> usize {
    #[cfg(feature = "threads")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "threads"))]
    1
}

/// `work` of each number below `count`, in order.
pub(crate) fn map<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync + Send) -> Vec<T> {
    #[cfg(feature = "threads")]
    return (0..count).into_par_iter().with_max_len(1).map(work).collect();
    #[cfg(not(feature = "threads"))]
    (0..count).map(work).collect()
}
