use crate::*;
use wayworn_vm::{Budget, Cause};

#[test]
fn a_fault_names_its_place_and_callers() {
    let fault = fault(
        "procedure share(variable n) begin
            if (n > 0) then return share(n - 1);
            return 100 / n;
         end
         procedure start begin
            call share(3);
         end",
    );
    let expected = "test.ssl:3: in share of test: division by zero
  called from share at test.ssl:2 (3 times)
  called from start at test.ssl:6";
    assert_eq!(format!("{fault:#}"), expected);
    assert_eq!(Some(&*fault.to_string()), expected.lines().next());
}

#[test]
fn mistakes_are_named() {
    for (statements, cause) in [
        ("a := 1.5 / a;", "division by zero"),
        ("a := 1 % a;", "division by zero"),
        ("a := 1.5 % 2;", "`%` cannot take a float and an integer"),
        ("a := \"x\" - 1;", "`-` cannot take a string and an integer"),
        ("a := \"x\"; a := floor(a);", "`floor` cannot take a string"),
        ("a := \"nobody\"; call a;", "there is no procedure `nobody`"),
        (
            "a := @start; call a(1);",
            "`start` takes no arguments, but was given 1",
        ),
        ("fork(\"other\");", "`fork` is not supported"),
        ("call start in 5;", "`call ... in` is not supported"),
        (
            "sfall_func0(\"nothing\");",
            "`sfall_func(\"nothing\")` is not supported",
        ),
        ("a := dude_obj;", "`dude_obj` is not supported"),
    ] {
        assert_eq!(fault(&script(statements)).cause.to_string(), cause);
    }
    let import = fault("import variable Gate; procedure start begin Gate := 1; end");
    assert_eq!(import.cause, Cause::MissingImport("gate".into()));
}

#[test]
fn every_kind_of_endless_loop_runs_out_of_steps() {
    for body in [
        "begin end",
        "a := a + 1;",
        "b := \"x\" + a;",
        "b := global_var(1);",
        "resize_array(d, -4);",
        "b := strlen(c);",
        "if (c == c) then continue;",
    ] {
        let setup = "d := create_array(50000, 0); c := sprintf(\"%900000d\", 1);";
        let mut sandbox = Sandbox::new(());
        sandbox.budget = Budget::new(1_500_000);
        let program = program(&script(&format!("{setup} while (1) do {body}")));
        assert_eq!(
            start(&program, &mut sandbox).unwrap_err().cause,
            Cause::OutOfSteps
        );
        assert_eq!(sandbox.budget.steps(), 0);
    }
}

#[test]
fn endless_recursion_ends_with_a_short_message() {
    let fault = fault(
        "procedure ping; procedure pong begin call ping; end
         procedure ping begin call pong; end
         procedure start begin call ping; end",
    );
    assert_eq!(fault.cause, Cause::TooDeep);
    assert!(format!("{fault:#}").ends_with("\n  and 9988 more calls"));
}

#[test]
fn memory_is_limited() {
    for (statements, cause) in [
        ("a := \"x\"; while (1) do a += a;", Cause::StringTooLong),
        ("a := sprintf(\"%99999999999d\", 1);", Cause::StringTooLong),
        ("a := create_array(2000000000, 0);", Cause::ArraysTooLarge),
        (
            "a := {}; b := sprintf(\"%999999d\", 1); while (1) do begin c++; a[c] := b; end",
            Cause::ArraysTooLarge,
        ),
    ] {
        assert_eq!(fault(&script(statements)).cause, cause);
    }
    let hoard = "procedure hoard(variable s) begin call hoard(1 + s); end
                 procedure start begin call hoard(sprintf(\"%900000d\", 1)); end";
    assert_eq!(fault(hoard).cause, Cause::TooMuchText);
    let variables: String = (0..999).map(|n| format!("variable v{n};")).collect();
    let wide = format!("procedure start begin {variables} call start; end");
    assert_eq!(fault(&wide).cause, Cause::StackTooLarge);
}

#[test]
fn a_damaged_table_cannot_multiply_the_work_of_translating() {
    let bytes = compile_with(&script(&"debug_msg(1);".repeat(20_000)), 0, false).0;
    let mut file = wayworn_formats::script::IntFile::read(&bytes).unwrap();
    let old_start = file.code_start();
    file.procedures
        .resize(20_000, *file.procedures.last().unwrap());
    let shift = file.code_start() - old_start;
    file.procedures.iter_mut().for_each(|it| it.body += shift);
    let program = Program::load("test", &file.to_bytes(), None, decode).unwrap();
    let mut thread = Thread::new(program.procedure("start").unwrap());
    let fault = thread.run(&program, &mut Sandbox::new(())).unwrap_err();
    assert_eq!(fault.cause, Cause::ProcedureTooLarge);
}

#[test]
fn what_is_too_large_is_not_just_called_damaged() {
    let load =
        |source: &str| Program::load("test", &compile_with(source, 0, false).0, None, decode);
    let variables: String = (0..66_000).map(|n| format!("variable v{n};")).collect();
    let wide = load(&script(&variables)).unwrap();
    let fault = start(&wide, &mut Sandbox::new(())).unwrap_err();
    assert_eq!(fault.cause, Cause::ProcedureTooLarge);
    let problem = load(&format!("procedure {} begin end", "p".repeat(1025))).unwrap_err();
    assert!(problem.message.ends_with("over 1024 bytes long"));
}
