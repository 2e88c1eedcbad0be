use crate::model::SCRIPT_LIST;
use crate::rule::Findings;
use crate::{Model, Pass, Rule, Severity, Site};
use std::collections::BTreeSet;

pub static RULE: Rule = Rule {
    name: "scripts-lst-mismatch",
    severity: Severity::Error,
    by_default: true,
    summary: "The `SCRIPT_` numbers in a header are out of step with `scripts.lst`.",
    explanation: "\
Maps and scripts know a script by its line in `scripts.lst`. When a line is added or removed \
in the middle, every later number leads to another script and another message file. A run of \
scripts that are off by the same amount is one finding, at the first line that is wrong. Put \
the lines back; new scripts go at the end.",
    pass: Pass::Project(check),
};

const PREFIX: &str = "SCRIPT_";

/// A macro whose script is on another line than it says.
struct Slip<'a> {
    name: String,
    number: i32,
    line: i32,
    header: &'a str,
}

fn check(model: &Model, out: &mut Findings) {
    let mut slips = slips(model);
    slips.sort_by_key(|slip| slip.number);
    let offset = |slip: &Slip| i64::from(slip.line) - i64::from(slip.number);
    for run in slips.chunk_by(|a, b| offset(a) == offset(b)) {
        let Slip {
            name,
            number,
            line,
            header,
        } = &run[0];
        let mut message =
            format!("`{name}` is {number}, but that script is on line {line} of the list");
        if run.len() > 1 {
            message += &format!("; {} more after it are off by as much", run.len() - 1);
        }
        let first_wrong = (*number.min(line)).unsigned_abs();
        out.add(Site::new(SCRIPT_LIST, first_wrong), message)
            .involving(header);
    }
}

fn slips(model: &Model) -> Vec<Slip<'_>> {
    let (mut slips, mut seen) = (Vec::new(), BTreeSet::new());
    let defines_scripts = |path: &&str| {
        let text = model.game.files().read(path).unwrap_or_default();
        let is_define = |line: &str| {
            line.trim_start()
                .strip_prefix("#define")
                .is_some_and(|it| it.trim_start().starts_with(PREFIX))
        };
        String::from_utf8_lossy(&text)
            .split(['\n', '\r'])
            .any(is_define)
    };
    let headers = model
        .headers
        .iter()
        .map(|path| &**path)
        .filter(|_| !model.list.is_empty());
    for header in headers.filter(defines_scripts) {
        for (name, number) in model
            .game
            .compiler()
            .integer_defines(header)
            .output
            .unwrap_or_default()
        {
            let Some(script) = name.strip_prefix(PREFIX).map(str::to_lowercase) else {
                continue;
            };
            let listed = model
                .game
                .script_named(&script)
                .ok()
                .filter(|id| id.0 as usize <= model.list.len());
            let at_number = usize::try_from(number)
                .ok()
                .and_then(|number| model.list.get(number.checked_sub(1)?));
            if let Some(id) = listed
                && at_number.is_none_or(|entry| entry.name != script)
                && seen.insert((script, number))
            {
                slips.push(Slip {
                    name,
                    number,
                    line: id.0,
                    header,
                });
            }
        }
    }
    slips
}

#[test]
fn a_shifted_run_is_one_finding() {
    let header =
        "#define SCRIPT_A (1)\n#define SCRIPT_GONE (2)\n#define SCRIPT_B (3)\n#define SCRIPT_C (4)";
    let files = [
        (
            "scripts/scripts.lst",
            "a.int\nb.int ; <- `SCRIPT_B` is 3, but that script is on line 2 of the list; 1 more\nc.int",
        ),
        ("src/scripts.h", header),
        (
            "src/a.ssl",
            "#include \"scripts.h\"\nprocedure start begin end",
        ),
    ];
    crate::testing::expect(&RULE, crate::testing::fallout_mod, &files);
}
