use crate::*;
use std::collections::{BTreeMap, BTreeSet};
use wayworn_formats::script::{Function, Op};
use wayworn_vm::{Observed, Observer, Origin, Site, Value, Variable};

/// Follows each global variable to the decisions that it feeds.
#[derive(Default)]
struct Provenance {
    stories: Vec<String>,
    variables: BTreeMap<String, Origin>,
    decisions: Vec<String>,
}

impl Provenance {
    fn label(&mut self, story: String) -> Origin {
        self.stories.push(story);
        Origin(self.stories.len() as u32)
    }

    fn story(&self, observed: &Observed) -> String {
        match observed.origin {
            Origin::NONE => observed.value.to_string(),
            Origin(label) => self.stories[label as usize - 1].clone(),
        }
    }
}

impl Observer for Provenance {
    fn called(
        &mut self,
        _: Site,
        function: Function,
        arguments: &[Observed],
        _: Option<&Value>,
    ) -> Origin {
        match function {
            Function::GlobalVar => {
                self.label(format!("result of global_var({})", arguments[0].value))
            }
            _ => Origin::NONE,
        }
    }

    fn computed(&mut self, _: Site, op: Op, operands: &[Observed], _: &Value) -> Origin {
        let stories: Vec<_> = operands.iter().map(|operand| self.story(operand)).collect();
        self.label(match op {
            Op::Equal | Op::Less => stories.join(" was compared with "),
            _ => format!("{}({})", op.name(), stories.join(", ")),
        })
    }

    fn branched(&mut self, at: Site, condition: Origin, truth: bool) {
        let (line, story) = (
            at.line().unwrap().line,
            &self.stories[condition.0 as usize - 1],
        );
        self.decisions.push(format!("{line}: {story}: {truth}"));
    }

    fn loaded(&mut self, _: Site, variable: Variable) -> Origin {
        self.variables[&format!("{variable:?}")]
    }

    fn stored(&mut self, _: Site, variable: Variable, value: &Observed) {
        self.variables.insert(format!("{variable:?}"), value.origin);
    }
}

#[test]
fn an_observer_follows_a_value_to_its_comparisons() {
    let source = "variable quest; export variable shared;
        procedure twice(variable x) begin return x * 2; end
        procedure start begin variable copy;
            quest := global_var(3); shared := quest; copy := shared;
            if (copy == 5) then debug_msg(\"five\");
            if (twice(quest) < 9 and not global_var(4)) then debug_msg(\"low\");
            quest := 5;
            if (quest == 5) then debug_msg(\"known\");
        end";
    let mut sandbox = Sandbox::new(Provenance::default());
    start(&program_with(source, 0, true), &mut sandbox).unwrap();
    let expected = [
        "5: result of global_var(3) was compared with 5: false",
        "6: multiply(result of global_var(3), 2) was compared with 9: true",
        "6: result of global_var(4): false",
    ];
    assert_eq!(sandbox.observer.decisions, expected);
    assert_eq!(sandbox.messages, ["low", "known"]);
}

#[derive(Default)]
struct Coverage {
    trace: Vec<String>,
    addresses: BTreeSet<u32>,
}

impl Observer for Coverage {
    fn entered(&mut self, at: Site) {
        self.trace
            .push(format!("+{}", at.program.procedure_name(at.procedure)));
    }

    fn left(&mut self, at: Site) {
        self.trace
            .push(format!("-{}", at.program.procedure_name(at.procedure)));
    }

    fn reached(&mut self, at: Site) {
        self.addresses.insert(at.address);
    }
}

#[test]
fn an_observer_traces_calls_and_covers_lines() {
    let program = program(
        "procedure greet(variable n) begin
            if (n > 5) then
               n := 5;
            return n;
         end
         procedure start begin call greet(1); call greet(2); end",
    );
    let mut sandbox = Sandbox::new(Coverage::default());
    Thread::new(program.procedure("start").unwrap())
        .run(&program, &mut sandbox)
        .unwrap();
    let Coverage { trace, addresses } = sandbox.observer;
    assert_eq!(trace.join(" "), "+start +greet -greet +greet -greet -start");
    let missed = program
        .addresses(program.procedure("greet").unwrap())
        .iter();
    let missed = missed.filter(|address| !addresses.contains(address));
    let lines: Vec<_> = missed
        .map(|&address| program.line_at(address).unwrap().line)
        .collect();
    assert_eq!(lines, [3]);
}
