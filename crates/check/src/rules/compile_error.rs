use crate::rule::Findings;
use crate::{Model, Pass, Rule, Severity, Site};
use wayworn_ssl::Severity as Gravity;

pub static RULE: Rule = Rule {
    name: "compile-error",
    severity: Severity::Error,
    by_default: true,
    summary: "A script does not compile.",
    explanation: "\
The game cannot run the script, and no other rule can look into it. `wayworn build` shows the \
same error with the macros that led to it.",
    pass: Pass::Project(|model, out| report(model, Gravity::Error, out)),
};

pub fn report(model: &Model, gravity: Gravity, out: &mut Findings) {
    for script in &model.scripts {
        for diagnostic in script
            .diagnostics
            .iter()
            .filter(|it| it.severity == gravity)
        {
            let site = match &diagnostic.location {
                Some(place) => Site::new(&place.path, place.line),
                None => Site::new(&script.path, 1),
            };
            let help = diagnostic.help.as_ref().map(|help| format!(" ({help})"));
            let message = diagnostic.message.clone() + &help.unwrap_or_default();
            out.add(site, message).involving(&script.path);
        }
    }
}

#[test]
fn a_broken_header_is_reported_once() {
    let script = "#include \"shared.h\"\nprocedure start begin end";
    let files = [
        ("scripts/a.ssl", script),
        ("scripts/b.ssl", script),
        ("scripts/shared.h", "\n#include \"gone.h\" // <- gone.h"),
    ];
    crate::testing::expect(&RULE, crate::testing::game, &files);
}

#[test]
fn a_mod_with_no_list_has_all_its_sources_read() {
    let files = [(
        "src/a.ssl",
        "procedure start begin call gone; end // <- gone",
    )];
    crate::testing::expect(&RULE, crate::testing::fallout_mod, &files);
}
