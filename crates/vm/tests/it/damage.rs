use crate::*;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use wayworn_formats::script::{Instruction, IntFile};
use wayworn_vm::{Budget, ProcId};

const SOURCE: &str = r#"
    variable total := 1.5; export variable shared := "s";
    procedure pick(variable a, variable b) begin return a if a > b or b == 2 else pick(b, a - 1); end
    procedure start begin variable i, key, list := [1, "two", {3: 4.0}], name := "pick";
        for (i := 0; i < 5 and total; i++) begin
            if (i == 3) then continue;
            total += name(i, 2) % 7 + len_array(list);
            shared += sprintf("%3d", i) + substr("lantern", i, -1);
            foreach (key in string_split(shared, " ")) if (atoi(key) > 3) then break;
            list[i] := global_var(i) + sfall_func1("floor2", total);
        end
        resize_array(list, -2);
    end"#;

/// Changes a byte anywhere, or an instruction to another that could stand there.
fn mutate(bytes: &mut [u8], code: &[(u32, Instruction)], dice: &mut Pcg32) {
    let mut below = |limit: usize| dice.next_u32() as usize % limit;
    let (address, old) = code[below(code.len())];
    let (other_address, other) = code[below(code.len())];
    let new = match (below(5), old.size()) {
        (0, _) => return bytes[below(bytes.len())] = below(256) as u8,
        (1, 6) => Instruction::Int(other_address as i32),
        (2, 6) => Instruction::Int([-1, 0, 1, 2, 7, i32::MAX, i32::MIN][below(7)]),
        (1, _) => Instruction::Unknown(0x8000 + below(0x4C) as u16),
        (2, _) => Instruction::Unknown(0x822D + below(0x55) as u16),
        (_, size) if other.size() == size => other,
        _ => return,
    };
    let mut encoded = Vec::new();
    new.encode(&mut encoded);
    bytes[address as usize..][..encoded.len()].copy_from_slice(&encoded);
}

#[test]
fn damaged_files_end_in_a_fault_or_a_result() {
    let (original, _) = compile_with(SOURCE, 0, true);
    let file = IntFile::read(&original).unwrap();
    let code: Vec<_> = file.instructions_from(file.code_start()).collect();
    let mut dice = Pcg32::new(1, 1);
    let (mut refused, mut faults, mut results) = (0, 0, 0);
    let rounds = if cfg!(debug_assertions) {
        1500
    } else {
        300_000
    };
    for round in 0..rounds {
        let mut bytes = original.clone();
        for _ in 0..1 + round % 4 {
            mutate(&mut bytes, &code, &mut dice);
        }
        let Ok(program) = Program::load("damaged", &bytes, None, decode) else {
            refused += 1;
            continue;
        };
        program.functions_called();
        let mut sandbox = Sandbox::new(());
        for procedure in [ProcId::INITIALISER]
            .into_iter()
            .chain(program.procedures())
        {
            sandbox.budget = Budget::new(5000);
            match Thread::new(procedure).run(&program, &mut sandbox) {
                Ok(_) => results += 1,
                Err(_) => faults += 1,
            }
        }
    }
    assert!(
        refused > 0 && faults > 500 && results > 500,
        "{refused} {faults} {results}"
    );
}

#[test]
fn damage_is_reported_with_its_place() {
    let problem = Program::load("a.int", b"procedure start", None, decode).unwrap_err();
    assert_eq!(
        problem.to_string(),
        "a.int: this is not a compiled script (INT file)"
    );
    let (bytes, _) = compile_with("procedure start begin debug_msg(\"x\"); end", 0, false);
    let cut = Program::load("a.int", &bytes[..bytes.len() - 20], None, decode).unwrap();
    let problem = cut.verify().unwrap_err().to_string();
    assert!(
        problem.starts_with("a.int: in start, at byte "),
        "{problem}"
    );
    assert!(problem.ends_with("it runs outside its code"), "{problem}");
}
