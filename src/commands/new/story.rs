//! The files that tell the story: those in `starter/` with this world's names filled in, and an
//! innkeeper for each town.

use super::places::{Danger, Place, Places, bearing};
use include_dir::{Dir, include_dir};
use wayworn_worldgen::SiteKind;

static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/commands/new/starter");

pub fn files(places: &Places) -> Vec<(String, String)> {
    let (home, [lair, dungeon, node], size) = (places.home(), places.story(), places.world.size);
    let mut blanks = vec![
        (
            "{size}".to_owned(),
            format!("{}x{}", size.width(), size.height()),
        ),
        ("{lair_bearing}".into(), bearing(home, lair)),
        ("{dungeon_bearing}".into(), bearing(lair, dungeon)),
    ];
    for (part, place) in [
        ("home", home),
        ("lair", lair),
        ("dungeon", dungeon),
        ("node", node),
    ] {
        blanks.push((format!("{{{part}}}"), place.name.clone()));
        blanks.push((format!("{{{part}_map}}"), place.stem.clone()));
        blanks.push((format!("{{{part}_area}}"), place.area_constant()));
    }
    let starter = crate::project::embedded(&STARTER)
        .into_iter()
        .map(|(path, bytes)| {
            let text = String::from_utf8_lossy(bytes).into_owned();
            (
                path,
                blanks
                    .iter()
                    .fold(text, |text, (blank, value)| text.replace(blank, value)),
            )
        });
    let towns = places
        .all
        .iter()
        .filter(|place| place.site.kind() == SiteKind::Town);
    starter
        .chain(towns.map(|town| {
            (
                format!("scripts/towns/{}.ssl", town.stem),
                innkeeper(town, places),
            )
        }))
        .collect()
}

fn innkeeper(town: &Place, places: &Places) -> String {
    let mut chance = town.chance(places.world, "inn");
    let epithet = chance.pick(&[
        "Drowsy", "Crooked", "Honest", "Second", "Patient", "Drowned", "Jolly", "Late",
    ]);
    let emblem = chance.pick(&[
        "Heron", "Kettle", "Drover", "Lantern", "Badger", "Boot", "Ferryman", "Goose",
    ]);
    let told_of = [
        SiteKind::Resource,
        SiteKind::Lair,
        SiteKind::Dungeon,
        SiteKind::Town,
    ];
    let rumours = told_of
        .into_iter()
        .filter_map(|kind| places.nearest(kind, town.site.tile));
    let rumours: Vec<&Place> = rumours.collect();
    let reveals: String = rumours
        .iter()
        .map(|place| format!("   reveal_area({});\n", place.area_constant()))
        .collect();
    let news: String = rumours
        .iter()
        .map(|place| format!("\"{} \"\n      + ", rumour(town, place)))
        .collect();
    format!(
        r#"// The innkeeper of {name}.
#define TOWN "{name}"
#define INN "the {epithet} {emblem}"
#include "../inn.h"

procedure Rumours begin
{reveals}   Reply({news}"It's all on your map now.");
   Option("Something else.", Greet);
   Option("Goodbye.", Node999);
end
"#,
        name = town.name
    )
}

fn rumour(town: &Place, place: &Place) -> String {
    let (name, way) = (&place.name, bearing(town, place));
    match (place.site.kind(), place.danger) {
        (SiteKind::Resource, _) => format!(
            "There's {} for the taking at {name}, {way} of here. Any trader will buy.",
            place.site.variety.name
        ),
        (SiteKind::Lair, Danger::Near) => {
            format!("Something has moved into {name}, to the {way}. It steals spoons.")
        }
        (SiteKind::Lair, _) => {
            format!("Go {way} and you'll smell {name} before you see it. Go in good armour.")
        }
        (SiteKind::Dungeon, Danger::Remote) => format!(
            "They say there's a sword made from a star in {name}, {way} of here. Nobody has come back to say otherwise."
        ),
        (SiteKind::Dungeon, _) => {
            format!("{name} lies {way}. It has a vault, and the vault has a tenant.")
        }
        _ => format!("{name} is {way} of here. Their beer is worse."),
    }
}
