use crate::model::Variable;
use crate::rule::Findings;
use crate::{Model, Pass, Rule, Severity};

pub static RULE: Rule = Rule {
    name: "gvar-out-of-range",
    severity: Severity::Error,
    by_default: true,
    summary: "A global variable is used that the project does not declare.",
    explanation: "\
Fallout has as many global variables as `vault13.gam` has lines, and ignores the rest. A \
Wayworn game declares them under `[globals]` in its manifest. A mod without a `vault13.gam` uses \
the base game's, and is not checked.",
    pass: Pass::Project(check),
};

fn check(model: &Model, out: &mut Findings) {
    let declared = model.game.globals().len();
    if declared == 0 && model.game.is_mod() {
        return;
    }
    for access in model
        .scripts
        .iter()
        .flat_map(|script| &script.accesses)
        .chain(&model.places.accesses)
    {
        if let Variable::Global(index) = access.variable
            && usize::try_from(index).is_ok_and(|index| index >= declared)
        {
            let message = format!(
                "{} does not exist; the project declares {declared}, counted from 0",
                access.variable
            );
            out.add(access.site.clone(), message)
                .involving("data/vault13.gam");
        }
    }
}

#[test]
fn the_gam_file_sets_the_count() {
    let source = "procedure start begin
        set_global_var(1, 1);
        set_global_var(2, 1); // <- the project declares 2
    end";
    let globals = ("data/vault13.gam", "GAME_GLOBAL_VARS:\nA :=0;\nB :=0;");
    let files = [
        ("scripts/scripts.lst", "a.int"),
        ("src/a.ssl", source),
        globals,
    ];
    crate::testing::expect(&RULE, crate::testing::fallout_mod, &files);
}
