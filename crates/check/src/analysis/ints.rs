//! Sets of integers.

use smallvec::SmallVec;
use std::fmt;
use wayworn_formats::script::Op;

/// A set with more runs than this grows to the one run that spans it.
const MAX_RUNS: usize = 256;
/// The most pairs of members that arithmetic tries one by one.
const MAX_PAIRS: u64 = 256;

/// A set of 32-bit integers, as sorted runs. Displays as `1, 4 to 6`.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Ints(SmallVec<[(i32, i32); 2]>);

// The derived one goes run by run, and the analysis clones these all the time.
impl Clone for Ints {
    fn clone(&self) -> Self {
        Self(SmallVec::from_slice(&self.0))
    }
}

impl Ints {
    /// Every integer.
    pub fn any() -> Self {
        Self::range(i32::MIN, i32::MAX)
    }

    /// Both ends included.
    pub fn range(low: i32, high: i32) -> Self {
        match low <= high {
            true => Self(SmallVec::from_buf_and_len([(low, high); 2], 1)),
            false => Self::default(),
        }
    }

    fn from_runs(runs: impl IntoIterator<Item = (i32, i32)>) -> Self {
        let mut runs: SmallVec<[_; 2]> = runs.into_iter().collect();
        runs.sort_unstable();
        runs.dedup_by(|next, kept| {
            let touches = next.0 <= kept.1.saturating_add(1);
            if touches {
                kept.1 = kept.1.max(next.1);
            }
            touches
        });
        match runs.len() > MAX_RUNS {
            true => Self::range(runs[0].0, runs[runs.len() - 1].1),
            false => Self(runs),
        }
    }

    /// How many members it has.
    pub fn len(&self) -> u64 {
        let size = |&(low, high): &(i32, i32)| u64::from(high.abs_diff(low)) + 1;
        self.0.iter().map(size).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Its least and greatest members.
    pub fn bounds(&self) -> Option<(i32, i32)> {
        Some((self.0.first()?.0, self.0.last()?.1))
    }

    /// Its member, if it has exactly one.
    pub fn single(&self) -> Option<i32> {
        let (low, high) = self.bounds()?;
        (low == high).then_some(low)
    }

    pub fn contains(&self, value: i32) -> bool {
        (self.0.iter()).any(|&(low, high)| (low..=high).contains(&value))
    }

    /// In order.
    pub fn iter(&self) -> impl Iterator<Item = i32> + Clone {
        self.0.iter().flat_map(|&(low, high)| low..=high)
    }

    #[must_use]
    pub fn union(&self, other: &Self) -> Self {
        Self::from_runs(self.0.iter().chain(&other.0).copied())
    }

    #[must_use]
    pub fn intersection(&self, other: &Self) -> Self {
        let overlaps =
            (self.0.iter()).flat_map(|a| other.0.iter().map(move |b| (a.0.max(b.0), a.1.min(b.1))));
        Self(overlaps.filter(|(low, high)| low <= high).collect())
    }

    /// Those outside `other`.
    #[must_use]
    pub fn without(&self, other: &Self) -> Self {
        let starts = other.0.iter().map(|run| run.1.checked_add(1));
        let ends = other.0.iter().map(|run| run.0.checked_sub(1));
        let gaps = ([Some(i32::MIN)].into_iter().chain(starts)).zip(ends.chain([Some(i32::MAX)]));
        self.intersection(&Self(
            gaps.filter_map(|(low, high)| low.zip(high)).collect(),
        ))
    }

    /// The members `x` for which `x op y` holds for some `y` of `other`.
    #[must_use]
    pub fn satisfying(&self, op: Op, other: &Self) -> Self {
        let Some((low, high)) = other.bounds() else {
            return self.clone();
        };
        match op {
            Op::Equal => self.intersection(other),
            Op::NotEqual if low == high => self.without(other),
            Op::Less => self.without(&Self::range(high, i32::MAX)),
            Op::LessEqual => self.intersection(&Self::range(i32::MIN, high)),
            Op::Greater => self.without(&Self::range(i32::MIN, low)),
            Op::GreaterEqual => self.intersection(&Self::range(low, i32::MAX)),
            _ => self.clone(),
        }
    }

    /// The results of `x op y`, and whether each member is one.
    pub fn combine(&self, op: Op, other: &Self) -> (Self, bool) {
        if let (Some(a), Some(b)) = (self.single(), other.single()) {
            return apply(op, a, b).map_or((Self::any(), false), |result| (result.into(), true));
        }
        if self.len().saturating_mul(other.len()) <= MAX_PAIRS {
            let results = (self.iter()).flat_map(|a| other.iter().map(move |b| apply(op, a, b)));
            if let Some(results) = results.collect::<Option<Self>>() {
                return (results, true);
            }
        }
        (self.span(op, other).unwrap_or_else(Self::any), false)
    }

    /// A set that holds every result.
    fn span(&self, op: Op, other: &Self) -> Option<Self> {
        let ((a, b), (c, d)) = (self.bounds()?, other.bounds()?);
        let (low, high) = match op {
            Op::Add => (a.checked_add(c)?, b.checked_add(d)?),
            Op::Subtract => (a.checked_sub(d)?, b.checked_sub(c)?),
            Op::Remainder if c > 0 => (if a < 0 { 1 - d } else { 0 }, d - 1),
            Op::BitAnd if c == d && c.count_ones() == 1 => {
                return Some([0, c].into_iter().collect());
            }
            Op::BitAnd if c >= 0 => (0, d),
            _ => return None,
        };
        Some(Self::range(low, high))
    }
}

/// `a op b`, or `op a`. `None` if it overflows, divides by 0, or gives no whole number.
pub fn apply(op: Op, a: i32, b: i32) -> Option<i32> {
    Some(match op {
        Op::Equal => (a == b).into(),
        Op::NotEqual => (a != b).into(),
        Op::Less => (a < b).into(),
        Op::LessEqual => (a <= b).into(),
        Op::Greater => (a > b).into(),
        Op::GreaterEqual => (a >= b).into(),
        Op::And => (a != 0 && b != 0).into(),
        Op::Or => (a != 0 || b != 0).into(),
        Op::Not => (a == 0).into(),
        Op::Add => a.checked_add(b)?,
        Op::Subtract => a.checked_sub(b)?,
        Op::Multiply => a.checked_mul(b)?,
        Op::Divide => a.checked_div(b)?,
        Op::Remainder => a.checked_rem(b)?,
        Op::Negate => a.checked_neg()?,
        Op::BitAnd => a & b,
        Op::BitOr => a | b,
        Op::BitXor => a ^ b,
        Op::BitNot => !a,
        Op::Floor => a,
        _ => return None,
    })
}

impl From<i32> for Ints {
    fn from(value: i32) -> Self {
        Self::range(value, value)
    }
}

impl FromIterator<i32> for Ints {
    fn from_iter<T: IntoIterator<Item = i32>>(values: T) -> Self {
        Self::from_runs(values.into_iter().map(|value| (value, value)))
    }
}

impl fmt::Display for Ints {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const RUNS_SHOWN: usize = 8;
        for (position, &(low, high)) in self.0.iter().take(RUNS_SHOWN).enumerate() {
            f.write_str(if position == 0 { "" } else { ", " })?;
            match high.abs_diff(low) {
                0 => write!(f, "{low}")?,
                1 => write!(f, "{low}, {high}")?,
                _ => write!(f, "{low} to {high}")?,
            }
        }
        f.write_str(if self.0.len() > RUNS_SHOWN {
            " and more"
        } else {
            ""
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_merge_and_split() {
        let set = Ints::from_iter([7, 1, 2, 3, 8, 20]);
        assert_eq!(set.to_string(), "1 to 3, 7, 8, 20");
        assert_eq!(set.without(&Ints::range(2, 7)).to_string(), "1, 8, 20");
        assert_eq!(Ints::any().without(&set).union(&set), Ints::any());
        assert!(Ints::any().without(&Ints::any()).is_empty());
    }

    #[test]
    fn arithmetic_never_loses_a_result() {
        let sets = [
            Ints::range(-40, 40),
            Ints::range(1, 9),
            4.into(),
            (-3).into(),
        ];
        let ops = [
            Op::Add,
            Op::Subtract,
            Op::Multiply,
            Op::Remainder,
            Op::BitAnd,
        ];
        for (left, right) in sets.iter().flat_map(|a| sets.iter().map(move |b| (a, b))) {
            for op in ops {
                let (results, _) = left.combine(op, right);
                let mut real =
                    (left.iter()).flat_map(|a| right.iter().flat_map(move |b| apply(op, a, b)));
                assert!(real.all(|it| results.contains(it)), "{left} {op:?} {right}");
            }
        }
    }
}
