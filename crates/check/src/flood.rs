//! Following links until nothing new is found.

use std::collections::BTreeSet;

/// Everything that can be reached from `starts`. `next` adds where one place leads.
pub fn flood<T: Ord + Copy>(
    starts: impl IntoIterator<Item = T>,
    mut next: impl FnMut(T, &mut Vec<T>),
) -> BTreeSet<T> {
    let (mut reached, mut waiting) = (BTreeSet::new(), Vec::from_iter(starts));
    while let Some(place) = waiting.pop() {
        if reached.insert(place) {
            next(place, &mut waiting);
        }
    }
    reached
}
