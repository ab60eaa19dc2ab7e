//! Which instructions this processor has, found out at run time.

/// Proof that AVX2 and the bit instructions of its generation can be used.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            return Some(Self(()));
        }
        None
    }
}

/// Runs `job`, compiled once more for AVX2 where there is that. Only what is inlined into it
/// gains, so mark it and what it calls `#[inline(always)]`.
#[inline(always)]
pub fn at_full_speed<T>(avx2: Option<Avx2>, job: impl FnOnce() -> T) -> T {
    match avx2 {
        #[cfg(target_arch = "x86_64")]
        Some(_) => {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn with_avx2<T>(job: impl FnOnce() -> T) -> T {
                job()
            }
            // SAFETY: an `Avx2` exists only where these features do.
            unsafe { with_avx2(job) }
        }
        _ => job(),
    }
}
