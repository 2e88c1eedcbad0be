//! The numbers in a playthrough that a scenario can set and test.

use strum::VariantNames;
use wayworn_engine::character::{Perk, Skill, Stat, Trait, parse_name};
use wayworn_engine::game::MONEY;
use wayworn_engine::object::{ObjectId, Slot};
use wayworn_engine::{Game, Playthrough};
use wayworn_formats::hex::Hex;
use wayworn_formats::proto::Pid;
use wayworn_formats::unknown_name;

const PLAYER: ObjectId = ObjectId::PLAYER;
const MOST_ITEMS: i32 = 999_999;
const PLAIN_KEYS: [(&str, Key); 9] = [
    ("level", Key::Level),
    ("experience", Key::Experience),
    ("days", Key::Days),
    ("hour", Key::Hour),
    ("tile", Key::Tile),
    ("money", Key::Item(MONEY)),
    ("worn", Key::Equipped(Slot::Worn)),
    ("right_hand", Key::Equipped(Slot::RightHand)),
    ("left_hand", Key::Equipped(Slot::LeftHand)),
];

/// In an order in which setting one does not disturb those before it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Key {
    Level,
    Experience,
    Perk(Perk),
    Trait(Trait),
    Stat(Stat),
    Skill(Skill),
    Days,
    Hour,
    /// Where whoever was met last stands.
    Tile,
    Global(u16),
    MapVariable(u16),
    /// Of whoever was met last.
    Local(u16),
    Export(std::sync::Arc<str>),
    Item(Pid),
    /// The prototype of what is there, or 0.
    Equipped(Slot),
    Companion(Pid),
}

impl Key {
    pub fn parse(game: &Game, text: &str) -> Result<Self, String> {
        let text = text.to_lowercase();
        if let Some((_, key)) = PLAIN_KEYS.iter().find(|(name, _)| *name == text) {
            return Ok(key.clone());
        }
        let index = |name: &str| {
            name.parse::<u16>()
                .map_err(|_| format!("`{text}` needs a number from 0 to 65535 after its dot"))
        };
        Ok(match text.split_once('.') {
            Some(("gvar", name)) if name.starts_with(|it: char| it.is_ascii_digit()) => {
                Self::Global(index(name)?)
            }
            Some(("gvar", name)) => Self::Global(index(&game.global_named(name)?.to_string())?),
            Some(("mvar", name)) => Self::MapVariable(index(name)?),
            Some(("lvar", name)) => Self::Local(index(name)?),
            Some(("export", name)) => Self::Export(name.into()),
            Some(("item", name)) => Self::Item(game.prototype_named(name)?),
            Some(("party", name)) => Self::Companion(game.prototype_named(name)?),
            Some(("skill", name)) => Self::Skill(parse_name("skill", name)?),
            Some(("perk", name)) => Self::Perk(parse_name("perk", name)?),
            Some(("trait", name)) => Self::Trait(parse_name("trait", name)?),
            _ => Self::Stat(text.parse().map_err(|_| unknown(&text))?),
        })
    }

    /// A value for this key, as a scenario writes it.
    pub fn parse_value(&self, game: &Game, text: &str) -> Result<i32, String> {
        match self {
            Self::Equipped(_) => Ok(game.prototype_named(text)?.0),
            _ => (text.parse()).map_err(|_| format!("`{text}` is not a whole number")),
        }
    }

    /// What [`Key::parse`] reads as this key.
    pub fn name(&self, game: &Game) -> String {
        if let Some((name, _)) = PLAIN_KEYS.iter().find(|(_, key)| key == self) {
            return (*name).into();
        }
        match self {
            Self::Perk(perk) => format!("perk.{perk}"),
            Self::Trait(it) => format!("trait.{it}"),
            Self::Stat(stat) => stat.to_string(),
            Self::Skill(skill) => format!("skill.{skill}"),
            Self::Global(index) => match game.globals().get(usize::from(*index)) {
                Some((name, _)) if game.global_named(name) == Ok(usize::from(*index)) => {
                    format!("gvar.{name}")
                }
                _ => format!("gvar.{index}"),
            },
            Self::MapVariable(index) => format!("mvar.{index}"),
            Self::Local(index) => format!("lvar.{index}"),
            Self::Export(name) => format!("export.{name}"),
            Self::Item(pid) => format!("item.{}", prototype_name(game, *pid)),
            Self::Companion(pid) => format!("party.{}", prototype_name(game, *pid)),
            _ => unreachable!("the rest are plain keys"),
        }
    }

    pub fn read(&self, play: &Playthrough, subject: Option<ObjectId>) -> Result<i32, String> {
        Ok(match self {
            Self::Level => play.progress().level,
            Self::Experience => play.progress().experience,
            Self::Perk(perk) => play.perk(*perk),
            Self::Trait(it) => (play.critter(PLAYER))
                .is_some_and(|player| player.sheet.traits.contains(it))
                .into(),
            Self::Stat(stat) => play.stat(PLAYER, *stat),
            Self::Skill(skill) => play.skill(PLAYER, *skill),
            Self::Days => play.clock().days() as i32,
            Self::Hour => play.clock().hour().into(),
            Self::Tile => (play.spot_of(owner(subject)?)).map_or(-1, |spot| spot.hex.number()),
            Self::Global(index) => play.global((*index).into()),
            Self::MapVariable(index) => on_a_map(play).map(|()| play.map_variable(*index))?,
            Self::Local(index) => play.local(owner(subject)?, (*index).into()),
            Self::Export(name) => (play.exported(name))
                .map_or(Some(0), |value| value.as_int())
                .ok_or_else(|| format!("`{name}` does not hold a whole number"))?,
            Self::Item(pid) => {
                (play.objects().count_of(PLAYER, *pid).try_into()).unwrap_or(i32::MAX)
            }
            Self::Equipped(slot) => {
                (play.objects().in_slot(PLAYER, *slot)).map_or(0, |(_, item)| item.pid.0)
            }
            Self::Companion(pid) => play.companion(*pid).is_some().into(),
        })
    }

    pub fn write(
        &self,
        play: &mut Playthrough,
        subject: Option<ObjectId>,
        value: i32,
    ) -> Result<(), String> {
        match self {
            Self::Experience => return Err("experience cannot be set; set `level`".into()),
            Self::Tile => play.place(
                owner(subject)?,
                Hex::new(value).ok_or("there is no such tile")?,
            ),
            Self::Global(index) => play.set_global((*index).into(), value),
            Self::MapVariable(index) => {
                on_a_map(play).map(|()| play.set_map_variable(*index, value))?;
            }
            Self::Local(index) => play.set_local(owner(subject)?, *index, value),
            Self::Export(name) => play.set_exported(name, value),
            Self::Item(pid) if (0..=MOST_ITEMS).contains(&value) => {
                play.set_carried(*pid, value.unsigned_abs());
            }
            Self::Item(_) => return Err(format!("the value must be from 0 to {MOST_ITEMS}")),
            Self::Equipped(slot) => play.set_equipped(*slot, (value != 0).then_some(Pid(value))),
            Self::Companion(pid) => {
                on_a_map(play).map(|()| play.set_companion(*pid, value != 0))?
            }
            _ => play.set(&self.name(play.game()), &value.to_string())?,
        }
        Ok(())
    }
}

/// The name by which a scenario knows a prototype, or else its number.
pub(crate) fn prototype_name(game: &Game, pid: Pid) -> String {
    let title = game.prototype(pid).name.to_lowercase();
    let name = title.replace([' ', '-'], "_");
    match game.prototype_named(&name) {
        Ok(named) if named == pid => name,
        _ => pid.0.to_string(),
    }
}

fn on_a_map(play: &Playthrough) -> Result<(), String> {
    let site = play.site().map(drop);
    site.ok_or_else(|| "this needs a place: `enter` a map or `meet` someone first".into())
}

fn owner(subject: Option<ObjectId>) -> Result<ObjectId, String> {
    subject.ok_or_else(|| "this needs an owner: `meet` someone first".into())
}

fn unknown(text: &str) -> String {
    let known = (Stat::VARIANTS.iter().copied()).chain(PLAIN_KEYS.map(|(name, _)| name));
    unknown_name("value", text, known)
}
