//! Hot loops are compiled twice, and the processor's newer instructions are used where it has them.

/// The closure, and all that is to gain from this, must be `#[inline(always)]`.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn at_its_best<R, Work: FnOnce() -> R>(work: Work) -> R {
    work()
}
