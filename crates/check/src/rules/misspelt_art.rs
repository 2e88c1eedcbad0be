use crate::model::DrawnMap;
use crate::rule::Findings;
use crate::{Model, Pass, Rule, Severity, Site};
use std::collections::BTreeSet;
use toml::de::{DeTable, DeValue};
use wayworn_formats::files::{MANIFEST, SearchPath};
use wayworn_formats::text::{Lines, split_drawing};
use wayworn_grid::Map;
use wayworn_render::vocabulary::{Slip, Vocabulary};

pub static RULE: Rule = Rule {
    name: "misspelt-art",
    severity: Severity::Warning,
    by_default: true,
    summary: "A word that should choose some art is not one that the painter knows.",
    explanation: "\
The word is ignored, so `scenery = \"fontain\"` is drawn as a carved block. Art may be described \
freely, so a word is reported only if it is very like a known one that could change the picture. \
In a `portrait`, any unknown word is reported. A name for which the game has a PNG file is left \
alone. If the word is what you meant, end its line with `# wayworn: allow(misspelt-art)`.",
    pass: Pass::Project(check),
};

const WORLD: &str = "world/map.txt";

/// Says what a key's value is the art of, given the table at the top of the file that it is in.
type Keys = fn(&str, &str) -> Option<Vocabulary>;

const SETTINGS: [(&str, Keys); 4] = [
    (MANIFEST, |table, key| match (table, key) {
        (_, "title_picture" | "picture") => Some(Vocabulary::Scene),
        ("player" | "characters", _) => of_critter(key),
        _ => None,
    }),
    ("critters.toml", |_, key| of_critter(key)),
    ("items.toml", |_, key| {
        (key == "art").then_some(Vocabulary::Item)
    }),
    (WORLD, |table, key| match (table, key) {
        ("terrain", "art") => Some(Vocabulary::Terrain),
        ("area", "art") => Some(Vocabulary::Site),
        ("vehicle", "art") => Some(Vocabulary::Vehicle),
        _ => None,
    }),
];

const HEX_MAP: Keys = |_, key| match key {
    "scenery" | "container" | "stairs" => Some(Vocabulary::Thing),
    "door" => Some(Vocabulary::Door),
    "floor" | "water" => Some(Vocabulary::Floor),
    "wall" => Some(Vocabulary::Wall),
    _ => None,
};

fn of_critter(key: &str) -> Option<Vocabulary> {
    match key {
        "art" => Some(Vocabulary::Critter),
        "portrait" => Some(Vocabulary::Portrait),
        _ => None,
    }
}

fn check(model: &Model, out: &mut Findings) {
    let (game, files) = (&model.game, model.game.files());
    for (path, keys) in SETTINGS.into_iter().filter(|_| !game.is_mod()) {
        check_settings(files, path, keys, out);
    }
    for DrawnMap { path, plan, .. } in &model.places.drawn {
        if let Some(grid) = &plan.grid {
            check_grid(files, path, &grid.map, out);
        } else {
            check_settings(files, path, HEX_MAP, out);
        }
    }
}

/// The file is read again, since what is loaded from it keeps no lines for art.
fn check_settings(files: &SearchPath, path: &str, keys: Keys, out: &mut Findings) {
    let text = files.read_text(path).unwrap_or_default();
    let drawing = (!path.ends_with(".toml")).then(|| split_drawing(&text));
    let (toml, first_line) = drawing.map_or((&*text, 1), |it| (it.toml, it.toml_line));
    let (Ok(root), lines) = (DeTable::parse(toml), Lines::new(toml, first_line)) else {
        return;
    };
    for (table, value) in root.get_ref() {
        let mut waiting = vec![(table, value)];
        while let Some((key, value)) = waiting.pop() {
            match (value.get_ref(), keys(table.get_ref(), key.get_ref())) {
                (DeValue::Table(inner), _) => waiting.extend(inner),
                (DeValue::Array(list), _) => waiting.extend(list.iter().map(|it| (key, it))),
                (DeValue::String(name), Some(vocabulary)) => {
                    let line = lines.line_at(value.span().start);
                    report(vocabulary.slips(name, files), Site::new(path, line), out);
                }
                _ => {}
            }
        }
    }
}

/// A grid names art in the legends of its sheets as well as in its settings.
fn check_grid(files: &SearchPath, path: &str, map: &Map, out: &mut Findings) {
    let walls = map
        .sides()
        .map(|side| (Vocabulary::GridWall, map[side].art));
    let backdrops = map
        .points()
        .map(|at| (Vocabulary::Backdrop, map[at].backdrop));
    let mut used = BTreeSet::new();
    used.extend(walls.chain(backdrops));
    let text = files.read_text(path).unwrap_or_default();
    for (vocabulary, name) in used {
        let slips = vocabulary.slips(&map[name], files);
        let is_it = |value: &str| {
            value
                .trim_start_matches([' ', '\t', '"', '\''])
                .starts_with(&map[name])
        };
        if !slips.is_empty() {
            let line = text
                .lines()
                .position(|line| line.split('=').skip(1).any(is_it));
            report(slips, Site::new(path, line.unwrap_or(0) as u32 + 1), out);
        }
    }
}

fn report(slips: Vec<Slip>, site: Site, out: &mut Findings) {
    for Slip { word, meant } in slips {
        let hint = meant.map_or_else(String::new, |it| format!("; did you mean `{it}`?"));
        out.add(site.clone(), format!("`{word}` chooses no art{hint}"));
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::testing::{expect, findings, game};

    #[test]
    fn each_file_that_names_art_is_read() {
        let manifest =
            "title_picture = 'twon dusk again' # <- `twon` chooses no art; did you mean `town`?
            [player]
            portrait = 'woman kindly' # <- `kindly` chooses no art";
        let hex = "@abc\n---
            floor = 'coblestone' # <- `cobblestone`
            [legend]
            a = { scenery = 'fontain' } # <- `fountain`
            b = { scenery = 'gazebo', name = 'fontain' }
            c = { wall = 'brik' } # <- `brick`";
        let world = "A.\n---
            [terrain.plain]
            symbol = '.'
            art = 'snowy hils' # <- `hill`
            [area.Elm]
            marker = 'A'
            art = 'vilage' # <- `village`";
        let files = [
            ("wayworn.toml", manifest),
            ("items.toml", "[swrod]\n[epee]\nart = 'Swrod' # <- `sword`"),
            ("critters.toml", "[oke]\nart = 'old gaurd' # <- `guard`"),
            ("maps/yard.hex", hex),
            ("world/map.txt", world),
        ];
        expect(&RULE, game, &files);
    }

    #[test]
    fn a_grid_is_read_with_its_sheets() {
        let grid =
            "+---+\n|@  |\n+---+\nbackdrops: w = floded\n+---+\n|w  |\n+---+\n---\nwall = 'timbr'";
        assert_eq!(
            findings(&RULE, game(&[("maps/pit.grid", grid)])),
            [
                "maps/pit.grid:4: `floded` chooses no art; did you mean `flooded`?",
                "maps/pit.grid:9: `timbr` chooses no art; did you mean `timber`?"
            ]
        );
    }

    #[test]
    fn a_picture_makes_any_name_right() {
        let files = [
            ("items.toml", "[epee]\nart = 'swrod'"),
            ("art/items/swrod.png", ""),
            ("critters.toml", "[oke]\nportrait = 'old oke_2'"),
            ("art/portraits/Oke_2.png", ""),
        ];
        expect(&RULE, game, &files);
    }
}
