use crate::model::Role;
use crate::rule::Findings;
use crate::{Model, Pass, Rule, Severity};
use std::collections::BTreeSet;

pub static RULE: Rule = Rule {
    name: "missing-export",
    severity: Severity::Error,
    by_default: true,
    summary: "A script uses an imported variable that no script exports.",
    explanation: "\
The script stops at that line, and does nothing more until its map is loaded again. Export the \
variable from the map's script. This is checked only if the project has nearly all its scripts.",
    pass: Pass::Project(check),
};

fn check(model: &Model, out: &mut Findings) {
    let all = model.scripts.iter().flat_map(|script| &script.shared);
    let exported = BTreeSet::from_iter(
        all.filter(|it| it.role == Role::Export)
            .map(|it| it.name.to_lowercase()),
    );
    for script in model.scripts.iter().filter(|_| model.knows_all_writers()) {
        let mut seen = BTreeSet::new();
        for used in &script.shared {
            if !exported.contains(&used.name.to_lowercase()) && seen.insert(&used.name) {
                let message = format!("`{}` is imported, but no script exports it", used.name);
                out.add(used.site.clone(), message).involving(&script.path);
            }
        }
    }
}

#[test]
fn names_match_in_any_case() {
    let user = "import variable gate; import variable bell; import variable unused;
        procedure start begin
            obj_open(gate);
            bell := 1; // <- `bell` is imported
        end";
    let files = [
        ("scripts/a.ssl", user),
        (
            "scripts/b.ssl",
            "export variable GATE; procedure start begin end",
        ),
    ];
    crate::testing::expect(&RULE, crate::testing::game, &files);
}
