//! The vector instructions that this processor has.

use std::fmt;

use fearless_simd::Level;

/// A set of vector instructions that this processor has. The default is the fastest.
///
/// ```
/// use keypeg_solver::InstructionSet;
///
/// assert_eq!(InstructionSet::available().last().unwrap().name(), "scalar");
/// ```
#[derive(Clone, Copy)]
pub struct InstructionSet {
    name: &'static str,
    level: Level,
}

impl InstructionSet {
    /// Every set that this processor has, the fastest first.
    pub fn available() -> Vec<Self> {
        #[allow(unused_variables, reason = "some targets have no vectors")]
        let best = Level::new();
        let levels = [
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("avx512", best.as_avx512().map(Level::Avx512)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("avx2", best.as_avx2().map(Level::Avx2)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("sse4.2", best.as_sse4_2().map(Level::Sse4_2)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("sse2", best.as_sse2().map(Level::Sse2)),
            #[cfg(target_arch = "aarch64")]
            ("neon", best.as_neon().map(Level::Neon)),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            ("simd128", best.as_wasm_simd128().map(Level::WasmSimd128)),
            #[cfg(not(keypeg_site))]
            ("scalar", Some(Level::fallback())),
        ];
        levels.into_iter().filter_map(|(name, level)| Some(Self { name, level: level? })).collect()
    }

    /// `avx512`, `avx2`, `sse4.2`, `sse2`, `neon`, `simd128` or `scalar`.
    pub fn name(self) -> &'static str {
        self.name
    }

    pub(crate) fn level(self) -> Level {
        self.level
    }
}

impl Default for InstructionSet {
    fn default() -> Self {
        Self::available()[0]
    }
}

impl fmt::Debug for InstructionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
