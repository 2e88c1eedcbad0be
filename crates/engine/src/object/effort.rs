//! A count of the look-ups that the engine makes. A script is charged for those that its calls
//! cause, so no function needs a cost of its own, and none can be left without one.

use std::cell::Cell;

thread_local! {
    static LOOK_UPS: Cell<usize> = const { Cell::new(0) };
}

#[inline]
pub(crate) fn add(look_ups: usize) {
    LOOK_UPS.set(LOOK_UPS.get().wrapping_add(look_ups));
}

/// Counts memory that is newly taken, so that the limit on steps is one on memory too.
#[inline]
pub(crate) fn add_bytes(bytes: usize) {
    add(bytes / 5);
}

/// Does `work`, and says how many look-ups it took.
#[inline]
pub(crate) fn measure<T>(work: impl FnOnce() -> T) -> (T, usize) {
    let before = LOOK_UPS.get();
    let result = work();
    (result, LOOK_UPS.get().wrapping_sub(before))
}
