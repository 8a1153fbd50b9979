//! The lists of guesses that are left once interchangeable colours are taken into account.

use std::collections::BTreeMap;
use std::sync::{Arc, PoisonError, RwLock};

use fearless_simd::Level;

use crate::kernel::Pool;
use crate::symmetry::Alike;

/// Every legal guess, and thinner lists, which many positions share.
pub(crate) struct Guesses {
    all: Arc<Pool>,
    thinned: RwLock<Thinned>,
    /// When the lists outgrow this they are dropped, and made again as needed.
    max_bytes: usize,
}

#[derive(Default)]
struct Thinned {
    pools: BTreeMap<Alike, Arc<Pool>>,
    bytes: usize,
}

impl Guesses {
    pub fn new(all: Pool, max_bytes: usize) -> Self {
        Self { all: Arc::new(all), thinned: RwLock::default(), max_bytes }
    }

    pub fn all(&self) -> &Arc<Pool> {
        &self.all
    }

    /// The guesses that no renaming among the `alike` colours makes lower.
    pub fn thinned(&self, level: Level, alike: Alike) -> Arc<Pool> {
        if !alike.thins() {
            return self.all.clone();
        }
        if let Some(pool) =
            self.thinned.read().unwrap_or_else(PoisonError::into_inner).pools.get(&alike)
        {
            return pool.clone();
        }
        let pool = Arc::new(alike.thin(level, &self.thinned(level, alike.wider())));
        let mut thinned = self.thinned.write().unwrap_or_else(PoisonError::into_inner);
        if thinned.bytes > self.max_bytes {
            *thinned = Thinned::default();
        }
        thinned.bytes += pool.bytes();
        thinned.pools.insert(alike, pool.clone());
        pool
    }
}
