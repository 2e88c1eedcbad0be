use crate::*;
use wayworn_formats::script::{Function, SfallFunction};
use wayworn_vm::{Answer, Arrays, Budget, Cause, ProcId, Value};

/// Enough of a game to suspend, halt and re-enter a script.
#[derive(Clone)]
struct Game<'a> {
    program: &'a Program,
    sandbox: Sandbox,
    exported: Option<ProcId>,
}

impl<'a> Game<'a> {
    fn new(program: &'a Program) -> Self {
        Self {
            program,
            sandbox: Sandbox::new(()),
            exported: None,
        }
    }

    fn nested(&mut self, mut thread: Thread) -> Answer {
        match thread.run(self.program, self) {
            Ok(Outcome::Returned(value)) => Answer::Return(value),
            Ok(_) => Answer::Halt,
            Err(fault) => Answer::Fault(fault.cause.to_string()),
        }
    }
}

impl Host for Game<'_> {
    type Observer = ();

    fn observer(&mut self) -> &mut () {
        self.sandbox.observer()
    }
    fn budget(&mut self) -> &mut Budget {
        self.sandbox.budget()
    }
    fn variables(&self) -> &[Value] {
        self.sandbox.variables()
    }
    fn variables_mut(&mut self) -> &mut Vec<Value> {
        self.sandbox.variables_mut()
    }
    fn arrays(&mut self) -> &mut Arrays {
        self.sandbox.arrays()
    }
    fn export_variable(&mut self, name: &str) {
        self.sandbox.export_variable(name);
    }
    fn exported(&mut self, name: &str) -> Option<Value> {
        self.sandbox.exported(name)
    }
    fn set_exported(&mut self, name: &str, value: Value) -> bool {
        self.sandbox.set_exported(name, value)
    }
    fn export_procedure(&mut self, _: &str, procedure: ProcId) {
        self.exported = Some(procedure);
    }
    fn call_imported(&mut self, _: &str, arguments: &[Value]) -> Answer {
        self.nested(Thread::with_arguments(self.exported.unwrap(), arguments))
    }
    fn warn(&mut self, message: &str) {
        self.sandbox.messages.push(message.into());
    }
    fn call_sfall(&mut self, function: SfallFunction, arguments: &[Value]) -> Answer {
        Answer::Return(format!("{function}{arguments:?}").into())
    }
    fn call(&mut self, function: Function, arguments: &[Value]) -> Answer {
        match function {
            Function::GsayEnd | Function::LocalVar => Answer::Suspend,
            Function::DestroyObject => Answer::Halt,
            Function::Random => Answer::DONE,
            Function::UseObj => {
                self.nested(Thread::new(self.program.target(&arguments[0]).unwrap()))
            }
            _ => self.sandbox.call(function, arguments),
        }
    }
}

fn played(source: &str) -> (Result<Outcome, Cause>, String) {
    let program = program(source);
    let mut game = Game::new(&program);
    let outcome = start(&program, &mut game).map_err(|fault| fault.cause);
    (outcome, game.sandbox.messages.join("|"))
}

#[test]
fn a_suspended_thread_is_cloned_and_resumed_two_ways() {
    let program = program(
        "procedure ask(variable prefix) begin gsay_end; return prefix + local_var(0); end
         procedure start begin variable n := 4; return ask(\"got \" + n + \":\") + \"!\"; end",
    );
    let mut game = Game::new(&program);
    let mut thread = Thread::new(program.procedure("start").unwrap());
    assert_eq!(thread.run(&program, &mut game), Ok(Outcome::Suspended));
    assert_eq!(thread.run(&program, &mut game), Ok(Outcome::Suspended));
    assert_eq!(thread.stack(&program).len(), 2);
    for (answer, expected) in [(Value::Int(1), "got 4:1!"), ("yes".into(), "got 4:yes!")] {
        let mut copy = thread.clone();
        copy.resume_with(answer);
        assert_eq!(
            copy.run(&program, &mut game),
            Ok(Outcome::Returned(expected.into()))
        );
        assert_eq!(
            copy.run(&program, &mut game).unwrap_err().cause,
            Cause::Ended
        );
    }
}

#[test]
fn a_function_can_run_the_same_script_again() {
    let (_, printed) = played(
        "variable uses := 1;
         procedure used begin uses *= 10; end
         procedure start begin uses++; use_obj(\"used\"); debug_msg(\"\" + uses); end",
    );
    assert_eq!(printed, "20");
}

#[test]
fn scripts_cannot_set_each_other_off_for_ever() {
    let (outcome, _) = played("procedure start begin use_obj(\"start\"); end");
    assert_eq!(
        outcome,
        Err(Cause::Host(Cause::TooManyNestedRuns.to_string()))
    );
}

#[test]
fn halting_ends_a_call_at_once() {
    for stop in ["destroy_object(0);", "exit;"] {
        let played = played(&script(&format!("say(1); {stop} say(2);")));
        assert_eq!(played, (Ok(Outcome::Halted), "1".into()));
    }
}

#[test]
fn scripts_share_what_they_export() {
    let exporter = program(
        "export variable Gate := \"shut\";
         export procedure open(variable how);
         procedure open(variable how) begin Gate := how; return 7; end",
    );
    let importer = program(
        "import variable GATE; import procedure open(variable how);
         procedure start begin return GATE + open(\"ajar\") + GATE; end",
    );
    let mut game = Game::new(&exporter);
    Thread::initialiser().run(&exporter, &mut game).unwrap();
    assert_eq!(
        start(&importer, &mut game),
        Ok(Outcome::Returned("shut7ajar".into()))
    );
}

#[test]
fn named_functions_reach_the_host_without_their_name() {
    let (_, printed) = played(&script(
        "a := \"get_\" + \"flags\"; say(sfall_func1(a, 5));",
    ));
    assert_eq!(printed, "get_flags[Int(5)]");
}

#[test]
fn misuse_that_sfall_survives_is_a_warning() {
    let (_, printed) = played(&script("say(strlen(5)); say(sfall_func0(\"floor2\"));"));
    let expected = [
        "strlen: argument 1 must be a string, not an integer|0",
        "floor2: it takes 1 argument, not 0|0",
    ];
    assert_eq!(printed, expected.join("|"));
}

#[test]
fn shuffling_uses_the_hosts_dice() {
    let (_, printed) = played(&script(
        "a := [1, 2, 3]; resize_array(a, -5); say(a[0] + \"\" + a[1] + a[2]);",
    ));
    assert_eq!(printed, "231");
}
