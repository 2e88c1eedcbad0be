//! `world/encounters.txt`.

use super::country::{Country, DEPTHS};
use super::places::{Danger, Places};

/// Each beast, and what the player is told on meeting it.
const BEASTS: [(&str, &str); 13] = [
    ("rat", "Something rustles, and then something else does."),
    (
        "jackal",
        "Jackals have been following you, and have stopped pretending otherwise.",
    ),
    ("toad", "One of the tussocks blinks."),
    ("scorpion", "The sand ahead grows a tail."),
    (
        "wolf",
        "You hear one wolf, which means that there are others.",
    ),
    (
        "boar",
        "You have walked between a boar and whatever it wanted.",
    ),
    (
        "spider",
        "A thread breaks across your face. It is as thick as string.",
    ),
    ("bandit", "A man steps out and explains the toll."),
    ("skeleton", "Footsteps, with nothing soft in them."),
    (
        "bear",
        "A bear looks up from its dinner, and compares you with it.",
    ),
    (
        "basilisk",
        "You pass a very lifelike statue of a man running.",
    ),
    ("troll", "The boulder that you were making for stands up."),
    ("wight", "The air turns cold, in the shape of a person."),
];

const PEACEFUL_GROUPS: &str = "
[Encounter: Pedlar]
pedlar = pid:pedlar
position = huddle, Distance:4

[Encounter: Remains]
body = Dead, pid:villager, Item:(10-40)money, Item:(0-1)salve
position = huddle, Distance:3
";

/// For each entry: its chance, which of a country's three beasts it brings, and how many.
fn fights(danger: Danger) -> &'static [(u8, usize, &'static str)] {
    match danger {
        Danger::Near => &[(15, 1, "1-1"), (85, 0, "1-3")],
        Danger::Far => &[(15, 2, "1-1"), (55, 1, "2-3"), (30, 0, "3-5")],
        Danger::Remote => &[(55, 2, "1-2"), (45, 1, "3-5")],
    }
}

pub fn text(places: &Places) -> String {
    let [far, remote] = places.rings;
    let mut text = format!(
        "; Near tables hold within {far} squares of {}, Far ones within {remote}, and Remote ones beyond.\n\
         ; Luck shifts the roll toward the end of a table, so the worst comes first.\n",
        places.home().name
    );
    for country in Country::OUTDOORS.into_iter().chain([&DEPTHS]) {
        text.extend(Danger::ALL.map(|danger| table(country, danger)));
    }
    text += PEACEFUL_GROUPS;
    text.extend(BEASTS.map(|(beast, _)| {
        format!(
            "\n[Encounter: {beast}]\npack = Ratio:100%, pid:{beast}\nposition = wedge, Spacing:2\n"
        )
    }));
    text
}

fn table(country: &Country, danger: Danger) -> String {
    let outdoors = country.name != DEPTHS.name;
    let mut text = format!("\n[Encounter Table: {}]\n", country.table(danger));
    for &(chance, rank, count) in fights(danger) {
        let beast = country.beasts[rank];
        let warning = BEASTS
            .iter()
            .find(|(name, _)| *name == beast)
            .map_or("", |(_, warning)| warning);
        let chance = if outdoors {
            u32::from(chance) * 4 / 5
        } else {
            chance.into()
        };
        let stance = if danger == Danger::Remote {
            "AMBUSH"
        } else {
            "FIGHTING"
        };
        text += &format!(
            "{beast} = Chance:{chance}%, Enc:({count}) {beast} {stance} Player, Text:\"{warning}\"\n"
        );
    }
    if outdoors {
        text += "remains = Chance:8%, Enc:Remains, Text:\"Someone came this way before you, and no further.\"\n";
        text += "pedlar = Chance:12%, Enc:Pedlar, Text:\"A pedlar hails you, clanking.\"\n";
    }
    text
}
