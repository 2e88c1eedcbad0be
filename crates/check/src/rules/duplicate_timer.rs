use crate::analysis::{Call, Guard, Script, metarules};
use crate::rule::Findings;
use crate::{Pass, Rule, Severity};
use std::collections::BTreeSet;
use wayworn_formats::script::{Function, Op};
use wayworn_ssl::tree::{ExprId, ExprKind, ProcedureId};

pub static RULE: Rule = Rule {
    name: "duplicate-timer",
    severity: Severity::Warning,
    by_default: true,
    summary: "A timer that renews itself is started again while it is still running.",
    explanation: "\
Each start adds a chain that never ends, so the critter talks or wanders ever more often and \
saves grow. Fallout keeps timers in a save and also runs `map_enter_p_proc` when it loads one; \
`map_update_p_proc` and `critter_p_proc` run again and again in any game. Remove the pending \
timer first, or start it only when no game is being loaded.

```
procedure map_enter_p_proc begin
   if (not is_loading_game) then add_timer_event(self_obj, game_ticks(5), 1);
end
```",
    pass: Pass::Script(check),
};

/// A call of `add_timer_event` that a handler can reach.
struct Start<'a> {
    call: Call<'a>,
    parameter: i32,
    /// Those of every procedure on the way.
    guards: Vec<Guard>,
}

fn check(script: &Script, out: &mut Findings) {
    let renewals = starts(script, "timed_event_p_proc");
    let is_renewed = |parameter| {
        let renews = |start: &Start| {
            start.parameter == parameter
                && start
                    .guards
                    .iter()
                    .all(|&it| can_pass(script, it, parameter))
        };
        renewals.iter().any(renews)
    };
    let handlers = [
        ("map_enter_p_proc", "each time a saved game is loaded"),
        ("map_update_p_proc", "at each update of the map"),
        ("critter_p_proc", "at each of the critter's turns"),
    ];
    for (handler, when) in handlers {
        let on_load = handler == "map_enter_p_proc";
        for start in starts(script, handler)
            .iter()
            .filter(|_| script.game.is_mod() || !on_load)
        {
            let happens_again = |guard: &Guard| {
                can_pass(script, *guard, start.parameter)
                    && !is_latch(script, guard.condition, on_load)
            };
            if start.guards.iter().all(happens_again) && is_renewed(start.parameter) {
                let message = format!(
                    "timer {} renews itself, and one more is started {when}",
                    start.parameter
                );
                out.add(
                    script.site_of(start.call.procedure, start.call.expr),
                    message,
                );
            }
        }
    }
}

/// The timers that a handler starts on its own object, but for those that it first removes.
fn starts<'a>(script: &Script<'a>, handler: &str) -> Vec<Start<'a>> {
    let mut search = Search {
        script,
        visited: BTreeSet::new(),
        removed: Vec::new(),
        found: Vec::new(),
    };
    if let Some(handler) = script.procedure_named(handler) {
        search.visit(handler, &[], 0);
    }
    search.found
}

struct Search<'s, 'a> {
    script: &'s Script<'a>,
    visited: BTreeSet<ProcedureId>,
    /// `None` for all timers.
    removed: Vec<Option<i32>>,
    found: Vec<Start<'a>>,
}

impl Search<'_, '_> {
    fn visit(&mut self, procedure: ProcedureId, outer: &[Guard], depth: usize) {
        const MAX_CALL_DEPTH: usize = 32;
        let script = self.script;
        if depth > MAX_CALL_DEPTH || !self.visited.insert(procedure) {
            return;
        }
        for expr in script.program[procedure]
            .expressions()
            .filter(|&it| script.value(it).is_some())
        {
            let guards = || Vec::from_iter(script.guards(expr).chain(outer.iter().copied()));
            if let Some(callee) = script.callee(expr) {
                self.visit(callee, &guards(), depth + 1);
            }
            match script.function(expr) {
                Some((Function::RmTimerEvent, _)) => self.removed.push(None),
                Some((Function::Metarule3, &[rule, _, parameter, _]))
                    if script.int(rule) == Some(metarules::REMOVE_TIMERS) =>
                {
                    self.removed.push(script.int(parameter));
                }
                Some((function @ Function::AddTimerEvent, arguments @ &[object, _, parameter])) => {
                    let call = Call {
                        procedure,
                        expr,
                        function,
                        arguments,
                    };
                    let is_own = matches!(script.function(object), Some((Function::SelfObj, _)));
                    let is_pending = |parameter: &i32| {
                        !self
                            .removed
                            .iter()
                            .any(|it| it.is_none_or(|it| it == *parameter))
                    };
                    let parameter = script.int(parameter).filter(|it| is_own && is_pending(it));
                    self.found.extend(parameter.map(|parameter| Start {
                        call,
                        parameter,
                        guards: guards(),
                    }));
                }
                _ => {}
            }
        }
    }
}

/// Whether a guard can let code run after a load, and for a timer with this parameter.
fn can_pass(script: &Script, guard: Guard, parameter: i32) -> bool {
    assumed(script, guard.condition, parameter, 0).is_none_or(|value| (value != 0) == guard.holds)
}

fn assumed(script: &Script, expr: ExprId, parameter: i32, depth: usize) -> Option<i32> {
    const MAX_DEPTH: usize = 64;
    let of =
        |operand| (depth < MAX_DEPTH).then(|| assumed(script, operand, parameter, depth + 1))?;
    let truth = |operand| of(operand).map(|value| value != 0);
    match script.program[expr].kind {
        ExprKind::Function(Function::FixedParam, _) => Some(parameter),
        ExprKind::Function(Function::Metarule, arguments) => {
            match script.int(script.program[arguments][0])? {
                metarules::LOADING_GAME => Some(1),
                metarules::FIRST_RUN => Some(0),
                _ => None,
            }
        }
        ExprKind::Unary(Op::Not, operand) => truth(operand).map(|holds| (!holds).into()),
        ExprKind::Binary(op @ (Op::And | Op::Or), left, right)
        | ExprKind::ShortCircuit(op, left, right) => {
            let (decisive, sides) = (op == Op::Or, [truth(left), truth(right)]);
            let outcome = if sides.contains(&Some(decisive)) {
                Some(decisive)
            } else {
                sides[0].and(sides[1])
            };
            outcome.map(i32::from)
        }
        ExprKind::Binary(op @ (Op::Equal | Op::NotEqual), left, right) => {
            Some(((of(left)? == of(right)?) == (op == Op::Equal)).into())
        }
        _ => script.int(expr),
    }
}

/// Whether a condition reads something that the script may change to remember the start.
/// Script variables do not outlast a load.
fn is_latch(script: &Script, condition: ExprId, on_load: bool) -> bool {
    script
        .within(condition)
        .any(|part| match script.program[part].kind {
            ExprKind::Variable(_) | ExprKind::Call(..) => !on_load,
            ExprKind::Function(
                reader @ (Function::LocalVar | Function::MapVar | Function::GlobalVar),
                index,
            ) => {
                let sets_it = |call: Call| {
                    crate::analysis::reader_for(call.function) == Some(reader)
                        && script.are_same(call.arguments[0], script.program[index][0])
                };
                script.calls().any(sets_it)
            }
            ExprKind::Function(function, _) => {
                !on_load
                    && !matches!(
                        function,
                        Function::SelfObj
                            | Function::DudeObj
                            | Function::CombatIsInitialized
                            | Function::Metarule
                    )
            }
            _ => false,
        })
}

#[test]
fn only_a_repeating_timer_that_nothing_stops_multiplies() {
    crate::testing::expect_in_script(
        &RULE,
        "
        #define loading metarule(22, 0)
        #define start_timer(n) add_timer_event(self_obj, 50, n)
        procedure again begin start_timer(1); end
        procedure timed_event_p_proc begin
            if (fixed_param == 1) then call again;
            else if (fixed_param == 2) then start_timer(3);
            else start_timer(4);
        end
        procedure map_enter_p_proc begin
            if (not loading and global_var(1)) then start_timer(1);
            else start_timer(1); // <- timer 1 renews itself
            start_timer(2);
            start_timer(3);
            if (loading == 0) then start_timer(4);
            if (local_var(0) == 0) then begin set_local_var(0, 1); start_timer(4); end
            metarule3(100, self_obj, 4, 0);
            start_timer(4);
        end
        procedure map_update_p_proc begin
            start_timer(4); // <- at each update
        end",
    );
}
