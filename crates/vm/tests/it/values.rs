use crate::*;
use wayworn_formats::script::Function;
use wayworn_vm::{Observed, Observer, Origin, Site, Value};

#[test]
fn operators_follow_fallout() {
    assert_expressions(&[
        ("2147483646 + 1", "2147483648.00000"),
        ("2147483645 + 1", "2147483646"),
        ("2147483647 + 0", "2147483647"),
        ("-2147483647 + -1", "-2147483648"),
        ("-2147483647 + -2", "-2147483648.00000"),
        ("-2147483647 - 2", "2147483647"),
        ("65536 * 65537", "65536"),
        ("(-2147483647 - 1) / -1", "-2147483648"),
        ("-7 / 2", "-3"),
        ("-7 % 2", "-1"),
        ("7 / 2.0", "3.50000"),
        ("floor(-2.5)", "-2"),
        ("-2 div 2", "2147483647"),
        ("2 ^ 10", "1024"),
        ("4 ^ 0.5", "2.00000"),
        ("7.9 bwand 5", "5"),
        ("bwnot 5", "-6"),
        ("1 == 1.0", "1"),
        ("10 < \"9\"", "1"),
        ("\"1.50000\" == 1.5", "1"),
        ("\"a\" == \"A\"", "0"),
        ("1 + 2 + \"x\" + 1 + 2.5", "3x12.50000"),
        ("not \"\"", "0"),
        ("1 if \"\" + \"\" else 2", "1"),
    ]);
}

#[test]
fn maths_follows_sfall() {
    assert_expressions(&[
        ("abs(-3) + abs(-0.5)", "3.50000"),
        ("sqrt(16)", "4.00000"),
        ("ceil(1.1) + round(2.5) + round(-2.5)", "2"),
        ("sfall_func1(\"floor2\", -2.5)", "-3"),
        ("arctan(1, 1) * 4", "3.14159"),
        ("log(exponent(2)) + sin(0) + cos(0) + tan(0)", "3.00000"),
        ("typeof(1) + \"\" + typeof(1.0) + typeof(\"\")", "123"),
        ("sfall_func1(\"metarule_exist\", \"floor2\")", "1"),
        ("sfall_func1(\"metarule_exist\", \"floor3\")", "0"),
        ("sfall_func1(\"opcode_exists\", 0x8281)", "1"),
    ]);
}

/// Labels every value that it can, which keeps each step off its shortcut.
struct LabelAll;

impl Observer for LabelAll {
    fn called(&mut self, _: Site, _: Function, _: &[Observed], _: Option<&Value>) -> Origin {
        Origin(1)
    }
}

#[test]
fn shortcuts_agree_with_full_steps() {
    let constants = [
        "0",
        "1",
        "7",
        "1000003",
        "2147483647",
        "0xFFFFFFFF",
        "2.5",
        "\"7\"",
    ];
    let inputs: [Value; 9] = [
        0.into(),
        7.into(),
        (-8).into(),
        1_000_002.into(),
        i32::MAX.into(),
        i32::MIN.into(),
        2.5.into(),
        f32::NAN.into(),
        "7".into(),
    ];
    for operator in "+ - * / % bwand bwor bwxor == != < <= > >= and or".split(' ') {
        // One procedure for each place that an operand can come from.
        let is_refused = |k: &&str| *k == "0" && "/%".contains(operator);
        let forms = constants
            .into_iter()
            .filter(|k| !is_refused(k))
            .flat_map(|k| {
                [
                    "a # K",
                    "K # a",
                    "global_var(0) # K",
                    "a # b",
                    "global_var(0) # b",
                    "a # global_var(1)",
                ]
                .map(|form| (k, form.replace('#', operator).replace('K', k)))
            });
        let procedures = forms.enumerate().map(|(index, (k, form))| {
            format!(
                "procedure p{index} begin variable a, b, n;
                 set_global_var(1, {k}); a := global_var(0); b := global_var(1);
                 if ({form}) then n := 1; if (not ({form})) then n += 2;
                 return n + \" \" + ({form}); end\n"
            )
        });
        let program = program(&procedures.collect::<String>());
        for (procedure, input) in program
            .procedures()
            .flat_map(|p| inputs.iter().map(move |i| (p, i)))
        {
            let (mut plain, mut labelled) = (Sandbox::new(()), Sandbox::new(LabelAll));
            plain.global_variables.insert(0, input.clone());
            labelled.global_variables.insert(0, input.clone());
            assert_eq!(
                Thread::new(procedure).run(&program, &mut plain),
                Thread::new(procedure).run(&program, &mut labelled),
                "{input} {operator} in {procedure:?}"
            );
        }
    }
}

#[test]
fn values_keep_their_type_in_json() {
    let values: Vec<Value> = vec![1.into(), 1.0.into(), "1".into(), f32::INFINITY.into()];
    let json = serde_json::to_string(&values).unwrap();
    assert!(json.starts_with(r#"[1,1.0,"1","#));
    assert_eq!(serde_json::from_str::<Vec<Value>>(&json).unwrap(), values);
}
