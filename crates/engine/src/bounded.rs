//! Reading the numbers of a save that the rules do sums with. No play passes these bounds, but
//! anyone can edit a save and give it a new checksum.

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use std::collections::BTreeMap;

/// Two such numbers can be multiplied.
pub fn small<'de, D: Deserializer<'de>, T: TryFrom<i64>>(from: D) -> Result<T, D::Error> {
    within(i64::deserialize(from)?, 30_000)
}

/// A few such numbers can be added.
pub fn large<'de, D: Deserializer<'de>, T: TryFrom<i64>>(from: D) -> Result<T, D::Error> {
    within(i64::deserialize(from)?, 100_000_000)
}

/// A table of numbers from `LEAST` to `MOST`.
pub fn each<'de, const LEAST: i32, const MOST: i32, D, K>(
    from: D,
) -> Result<BTreeMap<K, i32>, D::Error>
where
    D: Deserializer<'de>,
    K: Deserialize<'de> + Ord,
{
    let mut table = BTreeMap::<K, i32>::deserialize(from)?;
    table
        .values_mut()
        .for_each(|it| *it = (*it).clamp(LEAST, MOST));
    Ok(table)
}

fn within<T: TryFrom<i64>, E: Error>(number: i64, most: i64) -> Result<T, E> {
    T::try_from(number.clamp(-most, most)).map_err(|_| E::custom("a count is negative"))
}
