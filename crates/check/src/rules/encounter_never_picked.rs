use crate::analysis::Ints;
use crate::model::Variable;
use crate::rule::Findings;
use crate::{Model, Pass, Rule, Severity};
use wayworn_engine::world::Entry;
use wayworn_formats::script::Op;
use wayworn_formats::world::{Comparison, Quantity};

pub static RULE: Rule = Rule {
    name: "encounter-never-picked",
    severity: Severity::Warning,
    by_default: true,
    summary: "An entry of an encounter table can never be picked.",
    explanation: "\
Its chance or its counter is 0, its condition contradicts itself, or it waits for a value of a \
global variable that nothing in the project sets.

```
enc_04=Chance:10%,Enc:(2-3) Wolves, If(Player(Level) > 9) And If(Player(Level) < 7)
```",
    pass: Pass::Project(check),
};

fn check(model: &Model, out: &mut Findings) {
    for (_, table) in model.game.atlas().tables() {
        for (position, entry) in table.entries.iter().enumerate() {
            if let Some(cause) = cause(
                model,
                entry,
                position == 0 || position + 1 == table.entries.len(),
            ) {
                out.add(
                    model.table_site(entry.line),
                    format!(
                        "`{}` of `{}` is never picked: {cause}",
                        entry.key, table.name
                    ),
                );
            }
        }
    }
}

fn cause(model: &Model, entry: &Entry, is_at_an_end: bool) -> Option<String> {
    // Fallout gives the entries at the ends whatever rolls fall outside the table.
    if entry.chance <= 0 && !(is_at_an_end && model.game.is_mod()) {
        return Some("its chance is 0".into());
    } else if entry.counter == Some(0) {
        return Some("its counter is 0".into());
    }
    entry.condition.requirements().find_map(|(quantity, ..)| {
        let about_it = entry
            .condition
            .requirements()
            .filter(|(other, ..)| *other == quantity);
        let allowed = about_it.fold(range(quantity), |ints, (_, sign, value)| {
            ints.satisfying(op(sign), &value.into())
        });
        if allowed.is_empty() {
            return Some(format!("`{}` cannot hold", entry.condition));
        }
        let &Quantity::Global(index) = quantity else {
            return None;
        };
        let stored = model.stored_global(index as i32);
        let held = stored.first.union(&stored.constants);
        let is_possible = stored.is_open
            || stored.counts
            || stored.bits != 0
            || !allowed.intersection(&held).is_empty();
        (!is_possible).then(|| format!("{} is only ever {held}", Variable::Global(index as i32)))
    })
}

fn range(quantity: &Quantity<u32>) -> Ints {
    match quantity {
        Quantity::Global(_) => Ints::any(),
        Quantity::Level => Ints::range(1, i32::MAX),
        Quantity::Luck => Ints::range(1, 10),
        Quantity::Hour => Ints::range(0, 23),
        Quantity::DaysPlayed | Quantity::GroupSize => Ints::range(0, i32::MAX),
    }
}

fn op(sign: Comparison) -> Op {
    match sign {
        Comparison::Equal | Comparison::SingleEqual => Op::Equal,
        Comparison::NotEqual => Op::NotEqual,
        Comparison::Less => Op::Less,
        Comparison::AtMost => Op::LessEqual,
        Comparison::Greater => Op::Greater,
        Comparison::AtLeast => Op::GreaterEqual,
    }
}

#[test]
fn contradictions_and_zeroes_are_found() {
    crate::testing::expect_in_world(&RULE, "
        enc_00=Chance:9%,Enc:(1-2) Crabs, If(Player(Level) > 9) And If(Player(Level) < 7) ; <- cannot hold
        enc_01=Chance:0%,Enc:(1-2) Crabs ; <- its chance is 0
        enc_02=Chance:9%,Enc:(1-2) Crabs, If(time_of_day > 1800) ; <- cannot hold
        enc_03=Chance:9%,Enc:(1-2) Crabs, If(Player(Level) > 5) And If(Player(Level) < 7)
        enc_04=Chance:9%,Enc:(1-2) Crabs, If(Global(4) == 1)");
}
