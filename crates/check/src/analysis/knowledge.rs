//! What is known at one point of a procedure, and about a script as a whole.

use super::shape::{Parts, Shape, Shapes};
use super::{Ints, Value};

/// Older facts are forgotten past this many, which keeps the time linear.
const MAX_FACTS: usize = 64;

/// What assignments and tests have shown on every path to one point.
#[derive(Clone, Default)]
pub struct Known {
    facts: Vec<(Shape, Value)>,
    /// The innermost condition that the point depends on, as a place in the list of guards.
    pub guard: Option<usize>,
}

impl Known {
    pub fn get(&self, shape: Shape) -> Option<&Value> {
        let found = self.facts.iter().find(|(known, _)| *known == shape);
        found.map(|(_, value)| value)
    }

    pub fn learn(&mut self, shape: Shape, value: Value) {
        self.facts.retain(|(known, _)| *known != shape);
        if self.facts.len() == MAX_FACTS {
            self.facts.remove(0);
        }
        self.facts.push((shape, value));
    }

    pub fn forget(&mut self, changed: Parts, shapes: &Shapes) {
        (self.facts).retain(|(shape, _)| !shapes.reads(*shape).meets(changed));
    }

    /// Where two paths meet. `None` is a path that is never taken.
    pub fn meet(a: Option<Self>, b: Option<Self>, guard: Option<usize>) -> Option<Self> {
        let (mut a, b) = match (a, b) {
            (Some(a), Some(b)) => (a, b),
            (a, b) => return a.or(b),
        };
        a.facts.retain_mut(|(shape, value)| {
            let other = b.get(*shape);
            other.map(|other| *value = value.or(other)).is_some()
        });
        a.guard = guard;
        Some(a)
    }
}

/// Everything that a variable, a parameter or a result is ever given.
#[derive(Clone)]
pub struct Summary {
    pub value: Value,
    /// Whether this round has relied on it.
    pub was_read: bool,
}

impl Summary {
    pub fn new(value: Value) -> Self {
        Self {
            value,
            was_read: false,
        }
    }

    pub fn read(&mut self) -> Value {
        self.was_read = true;
        self.value.clone()
    }

    /// Whether something has now relied on too little. A counter would grow for ever, so
    /// with `in_haste` a set that grows becomes every integer.
    pub fn admit(&mut self, value: &Value, in_haste: bool) -> bool {
        let mut wider = self.value.or(value);
        if wider == self.value {
            return false;
        }
        if in_haste && wider.ints != self.value.ints && !self.value.ints.is_empty() {
            (wider.ints, wider.exact) = (Ints::any(), false);
        }
        self.value = wider;
        self.was_read
    }
}
