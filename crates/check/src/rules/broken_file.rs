use crate::{Pass, Rule, Severity, Site};

pub static RULE: Rule = Rule {
    name: "broken-file",
    severity: Severity::Error,
    by_default: true,
    summary: "A map or a data file cannot be loaded.",
    explanation: "\
The file is damaged, breaks the rules of its format, or names something that the project does \
not have. A broken map fails when the player enters it. A broken manifest, catalogue or world \
stops the game from starting, and is then the only finding.",
    pass: Pass::Project(|model, out| {
        for (path, problem) in &model.places.broken {
            out.add(Site::new(path, problem.line.unwrap_or(1)), &problem.message);
        }
    }),
};

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::testing::{expect, fallout_mod, game};

    #[test]
    fn a_damaged_map_is_named() {
        expect(&RULE, fallout_mod, &[("maps/cave.map", "<- ")]);
    }

    #[test]
    fn a_game_that_does_not_open_is_a_finding() {
        let manifest = "[start]\nmap = 'nowhere' # <- no map named `nowhere`";
        expect(&RULE, game, &[("wayworn.toml", manifest)]);
    }
}
