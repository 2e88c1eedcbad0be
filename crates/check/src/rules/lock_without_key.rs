use crate::{Pass, Rule, Severity, Site};

pub static RULE: Rule = Rule {
    name: "lock-without-key",
    severity: Severity::Warning,
    by_default: true,
    summary: "A lock that cannot be forced has no key that the player can get.",
    explanation: "\
The lock names no key, or its key is nowhere in the game, or lies only behind that same lock. \
Keys count if they are on another map, in an encounter, on the player, or named by a script. A \
door with a script or an `id`, or that an event opens, is left alone.",
    pass: Pass::Project(|model, out| {
        for walked in model.walks() {
            for (line, key) in &walked.stuck {
                let cause = key.as_ref().map_or("it has no key".into(), |key| {
                    format!("the player cannot get `{key}` first")
                });
                out.add(
                    Site::new(&walked.path, *line),
                    format!("a lock cannot be forced, and {cause}"),
                );
            }
        }
    }),
};

#[test]
fn a_key_must_lie_before_its_lock() {
    use crate::testing::{findings, game};
    let stuck = |row: &str| {
        let legend =
            "k = { item = 'key' }\nD = { door = 'door', lock = { key = 'key', pick = false } }";
        let map = format!("#########\n{row}\n#########\n---\n[legend]\n{legend}");
        findings(
            &RULE,
            game(&[("items.toml", "[key]"), ("maps/yard.hex", &map)]),
        )
    };
    assert_eq!(stuck("#@.k.D..#"), [""; 0]);
    let expected =
        "maps/yard.hex:2: a lock cannot be forced, and the player cannot get `key` first";
    assert_eq!(stuck("#@..D..k#"), [expected]);
}

#[test]
fn so_must_a_key_in_a_grid() {
    use crate::testing::{findings, game};
    let stuck = |row: &str| {
        let settings = "[entry]\ngate = 'g east'\n[edge.K]\nkey = 'key'\npick = false\nbash = false\n[event.k]\ntreasure = ['key']";
        let map = format!("+-------+\n{row}\n+-------+\n---\n{settings}");
        findings(
            &RULE,
            game(&[("items.toml", "[key]"), ("maps/vault.grid", &map)]),
        )
    };
    assert_eq!(stuck("|g kK   |"), [""; 0]);
    let found = stuck("|g  K  k|");
    assert!(
        found.len() == 1 && found[0].contains("cannot get `key` first"),
        "{found:?}"
    );
}
