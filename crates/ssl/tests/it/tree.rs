use crate::{compile, compiler};
use wayworn_formats::script::{Function, Instruction, IntFile};
use wayworn_ssl::Node;
use wayworn_ssl::tree::{ExprKind, ProcedureId};

const SOURCE: &str = "\
#define SAY(text) display_msg(text)
#define GREET SAY(\"hello\");
variable unused, visits;
procedure start begin
   visits += 1;
   GREET
   debug_msg(visits);
end";

#[test]
fn nodes_know_their_lines_and_macros() {
    let program = compiler(SOURCE, 2).parse("main.ssl").output.unwrap();
    let mut calls = Vec::new();
    program.walk(ProcedureId(0), |node| {
        if let Node::Expr(expr) = node
            && let ExprKind::Function(function, _) = program[expr].kind
        {
            let (map, pos) = (&program.source_map, program[expr].pos);
            let macros: Vec<_> = map.macros(pos).map(|used| used.name).collect();
            calls.push((function.name(), map.line(pos), macros));
        }
    });
    let expected = [
        ("display_msg", ("main.ssl", 6), vec!["SAY", "GREET"]),
        ("debug_msg", ("main.ssl", 7), vec![]),
    ];
    assert_eq!(calls, expected);
}

#[test]
fn code_knows_its_lines_and_variables_their_names() {
    for (level, names) in [
        (0, &["unused", "visits"][..]),
        (1, &["visits"]),
        (2, &["visits"]),
    ] {
        let compiled = compile(SOURCE, level).output.unwrap();
        assert_eq!(compiled.variable_names, names);
        let file = IntFile::read(&compiled.bytes).unwrap();
        let is_greeting =
            |(_, instruction): &(u32, Instruction)| *instruction == Function::DisplayMsg.into();
        let (address, _) = file
            .instructions_from(file.initialiser)
            .find(is_greeting)
            .unwrap();
        assert_eq!(
            compiled.line_table().line_at(address).unwrap().to_string(),
            "main.ssl:6"
        );
    }
}
