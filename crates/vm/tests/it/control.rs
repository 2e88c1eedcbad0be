use crate::*;
use wayworn_formats::script::{Function, Instruction, IntFile, Op, Procedure, SfallFunction};
use wayworn_vm::{Need, Value};

#[test]
fn loops_break_and_continue() {
    let source = script(
        "for (a := 0; a < 9; a++) begin
            if (a == 1) then continue;
            b := 0;
            while (1) do begin b++; if (b > a or b == 3) then break; end
            if (a == 4) then break;
            say(a * 10 + b);
         end
         say(a);",
    );
    assert_eq!(output(&source), "1|23|33|4");
}

#[test]
fn short_circuits_skip_and_give_an_operand() {
    let source = format!(
        "procedure t(variable x) begin debug_msg(\"\" + x); return x; end\n{}",
        script(
            "a := t(7) and t(5); b := t(0) or t(0) or t(3); say(a + \",\" + b);
             if (not (t(0) and t(1)) and (t(2) or t(3))) then say(\"yes\");
             while ((t(c) or t(9)) and c < 1) do c++;"
        )
    );
    let mut sandbox = Sandbox::new(());
    start(&program_with(&source, 0, true), &mut sandbox).unwrap();
    assert_eq!(sandbox.messages.join(" "), "7 5 0 0 3 5,3 0 2 yes 0 9 1");
}

#[test]
fn a_condition_may_have_any_number_of_terms() {
    // The chain stops at its first term, its middle one, its last, or none.
    let terms = " andalso a".repeat(5500);
    let source = script(&format!(
        "a := 1;
         for (b := 0; b < 4; b++) begin
            if (b != 0{terms} andalso b != 1{terms} andalso b != 2) then say(\"yes\"); else say(b);
         end"
    ));
    let mut sandbox = Sandbox::new(());
    start(&program(&source), &mut sandbox).unwrap();
    assert_eq!(sandbox.messages, ["0", "1", "2", "yes"]);
}

#[test]
fn conditions_nest_inside_expressions() {
    let source = script(
        "for (a := 0; a < 3; a++) begin
            if (0 if a == 1 else (5 if a else \"x\")) then say(a + (10 if a else 20) * 2);
         end",
    );
    assert_eq!(output(&source), "40|22");
}

#[test]
fn procedures_are_called_by_reference_and_by_name() {
    let source = format!(
        "variable total := 5;
         procedure Add(variable x, variable y := 100) begin total += x + y; return total; end\n{}",
        script("a := @Add; call a(1, 2); b := \"ADD\"; say(b(10, 20)); say(total + add(1));")
    );
    assert_eq!(output(&source), "38|177");
}

#[test]
fn recursion_goes_deeper_than_fallout_allows() {
    let source = format!(
        "procedure down(variable n) begin if (n == 0) then return \"\"; return down(n - 1) + \"x\"; end\n{}",
        script("say(strlen(down(5000)));")
    );
    assert_eq!(output(&source), "5000");
}

#[test]
fn a_procedure_may_have_hundreds_of_variables() {
    let variables: String = (0..300).map(|n| format!("variable v{n} := {n};")).collect();
    let source = format!(
        "procedure twice(variable x) begin return 2 * x; end
         procedure wide begin {variables}
            while (v299 < 302) do begin v299++; v255 := twice(v254) + v299; v1 += v255; end
            return v1;
         end\n{}",
        script("say(wide + wide);")
    );
    assert_eq!(output(&source), "4856");
}

/// Runs code that no compiler writes, as a procedure of one argument.
fn run_code(argument: i32, code: impl Fn(i32) -> Vec<Instruction>) -> Outcome {
    let mut file = IntFile::default();
    let name = file.identifiers.push(b"f");
    file.procedures = vec![
        Procedure {
            name,
            arguments: 1,
            ..Procedure::default()
        };
        2
    ];
    file.procedures[1].body = file.code_start();
    for instruction in code(file.code_start() as i32) {
        instruction.encode(&mut file.code);
    }
    let program = Program::load("test", &file.to_bytes(), None, decode).unwrap();
    let mut thread = Thread::with_arguments(program.procedure("f").unwrap(), &[argument.into()]);
    thread.run(&program, &mut Sandbox::new(())).unwrap()
}

macro_rules! code {
    ($($instruction:expr),*) => { vec![$(Instruction::from($instruction)),*] };
}

#[test]
fn the_stack_can_be_juggled() {
    use Op::*;
    // With x and -x on the stack, swaps them: -x - x.
    let swapped = run_code(5, |_| code![Pop, Dup, Negate, Swap, Subtract, PopReturn]);
    assert_eq!(swapped, Outcome::Returned(Value::Int(-10)));
    // The old value of x waits on the stack while x changes.
    let stored = run_code(5, |_| {
        code![
            PushBase, 0, Fetch, 7, 0, Store, 0, Fetch, Multiply, PopBase, PopReturn
        ]
    });
    assert_eq!(stored, Outcome::Returned(Value::Int(35)));
    // Both ways share one return, with stacks of different heights.
    let shared = |start: i32| code![Pop, start + 26, Swap, If, 1, 2, Noop, PopReturn];
    assert_eq!(run_code(1, shared), Outcome::Returned(Value::Int(2)));
    assert_eq!(run_code(0, shared), Outcome::Returned(Value::ZERO));
}

#[test]
fn a_program_lists_what_it_calls() {
    let program = program(&script(
        "metarule(14, 1 if random(0, 1) else 2); metarule3(100, 0, 0, 0);
         sfall_func0(\"dialog_obj\"); sfall_func0(\"dialogue_obj\");",
    ));
    let needs = [
        Need::Function(Function::Random),
        Need::Metarule(14),
        Need::Metarule3(100),
        Need::Sfall(SfallFunction::DialogObj),
        Need::UnknownSfall("dialogue_obj".into()),
    ];
    assert_eq!(program.functions_called(), needs.into());
}

#[test]
fn a_target_is_a_number_or_a_name() {
    let program = program("procedure Node001 begin end procedure start begin end");
    let node = program.procedure("NODE001");
    assert_eq!(
        node.map(|node| &**program.procedure_name(node)),
        Some("Node001")
    );
    assert_eq!(program.target(&1.into()), node);
    assert_eq!(program.target(&"node001".into()), node);
    for nothing in [0.into(), 3.into(), (-1).into(), "node".into()] {
        assert_eq!(program.target(&nothing), None);
    }
}
