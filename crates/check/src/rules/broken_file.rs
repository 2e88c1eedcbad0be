use crate::rule::Findings;
use crate::{Model, Pass, Rule, Severity, Site};
use wayworn_formats::proto::Proto;

pub static RULE: Rule = Rule {
    name: "broken-file",
    severity: Severity::Error,
    by_default: true,
    summary: "A map, a prototype or a data file cannot be loaded.",
    explanation: "\
The file is damaged, breaks the rules of its format, or names something that the project does \
not have. A broken map fails when the player enters it, and a broken prototype gets a \
stand-in. A broken manifest, catalogue or world \
stops the game from starting, and is then the only finding.",
    pass: Pass::Project(check),
};

fn check(model: &Model, out: &mut Findings) {
    for (path, problem) in &model.places.broken {
        out.add(Site::new(path, problem.line.unwrap_or(1)), &problem.message);
    }
    let files = model.game.files();
    for path in files
        .list_recursive("proto")
        .iter()
        .filter(|it| it.ends_with(".pro"))
    {
        if let Err(problem) = files.read(path).and_then(|bytes| Proto::parse(&bytes)) {
            out.add(Site::new(path, 1), problem.message);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::testing::{expect, fallout_mod, game};

    #[test]
    fn a_damaged_map_or_prototype_is_named() {
        expect(
            &RULE,
            fallout_mod,
            &[("maps/cave.map", "<- "), ("proto/items/1.pro", "<- ")],
        );
    }

    #[test]
    fn a_game_that_does_not_open_is_a_finding() {
        let manifest = "[start]\nmap = 'nowhere' # <- no map named `nowhere`";
        expect(&RULE, game, &[("wayworn.toml", manifest)]);
    }
}
