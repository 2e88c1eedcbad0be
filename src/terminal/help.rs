//! What the player can type.

use wayworn_engine::Mode;

const ON_THE_ROAD: &str = "\
go PLACE, go north 3, go 12,7   Travel. Alone, go carries on with a trip.
enter, enter 2                  Go into the place that you stand at, or make camp.
engage, avoid                   Meet or slip past what you have seen coming.
rest 8                          Rest for some hours.";

const IN_A_PLACE: &str = "\
go THING, go north 3, leave     Walk up to something, some way, or out to the road.
talk PERSON                     Then pick answers by their numbers.
examine THING                   Of two with one name, the further is THING 2.
use THING, use ITEM on THING    Open a door, search a chest or a body, climb, drink.
take ITEM, drop ITEM            A count goes first: drop 3 bolts.
equip ITEM, unequip ITEM        Hold a weapon, or wear armour.
give ITEM to PERSON             A companion carries it, and uses the best that it has.
lockpick THING, steal PERSON    Use any skill on something: doctor me.
attack PERSON, reload           Start a fight; fill your weapon.
push PERSON, sneak, sneak off   Move someone aside; move quietly.
wait 10, rest 8                 Wait for some seconds; rest for some hours.";

const IN_A_TALK: &str = "\
1, 2, 3                         Give that answer.
barter                          Trade: then buy ITEM, sell ITEM, give ITEM, done.
review                          Read what has been said.";

const ANYWHERE: &str = "\
look, inventory, character      Or l, i and c.
quests, perks, raise 5 speech   See what is to be done; spend what a level earned.
save NAME, load NAME, undo      The name can be left out.
quit";

pub fn help(mode: Mode) -> String {
    let here = match mode {
        Mode::World | Mode::Encounter => ON_THE_ROAD,
        Mode::Talking | Mode::Bartering => IN_A_TALK,
        Mode::Dungeon | Mode::Asking => super::dungeon::HELP,
        Mode::Combat => super::combat::HELP,
        _ => IN_A_PLACE,
    };
    format!("{here}\n{ANYWHERE}")
}
