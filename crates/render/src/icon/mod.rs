//! Pictures of items, for lists of them.
//!
//! ```
//! use wayworn_formats::files::SearchPath;
//! use wayworn_render::icon::{Icons, Kind, SIDE, Subject};
//!
//! let icon = Icons::new(SearchPath::new()).picture(&Subject::new("rusty sword", Kind::Weapon));
//! assert_eq!((icon.width(), icon.height()), (SIDE, SIDE));
//! ```

mod arms;
mod clothes;
mod goods;
mod provisions;
mod relief;
#[cfg(test)]
mod tests;
mod tools;

use crate::canvas::{Canvas, Rect, palette};
use crate::supply::Supply;
use crate::vocabulary::Lexicon;
use crate::words::{Catalogue, MATERIALS, choose, material};
use relief::Relief;
use wayworn_formats::Problem;
use wayworn_formats::art::Fid;
use wayworn_formats::files::SearchPath;
use wayworn_formats::hex::Direction;

/// The width and height of our own icons. A project's may be of any size.
pub const SIDE: u32 = 48;

type Drawing = fn(&mut Relief);

const CATALOGUES: [&Catalogue<Drawing>; 5] = [
    arms::ALL,
    clothes::ALL,
    provisions::ALL,
    tools::ALL,
    goods::ALL,
];

/// Words that say what kind an item is wherever they stand, so that `bone armour` is no bone.
const KINDS: &Catalogue<Kind> = &[
    ("armour armor", Kind::Armour),
    ("jhp fmj shotshell", Kind::Ammunition),
];

/// All that an item's icon depends on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Subject {
    /// The name of its art, whose words count before those of its `name`.
    pub art: String,
    pub name: String,
    pub kind: Kind,
    /// A mod's inventory picture.
    pub fid: Fid,
    /// Whether our drawing would only stand in for art that is missing, and is to be marked so.
    pub is_guess: bool,
}

/// What an item is for, which decides its icon when its words do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Weapon,
    Gun,
    BigGun,
    EnergyWeapon,
    Ammunition,
    Armour,
    Drug,
    Explosive,
    Container,
    Key,
    Other,
}

/// Finds icons: a project's PNG file, else a mod's FRM file, else our own drawing.
pub struct Icons(Supply);

impl Icons {
    pub fn new(files: SearchPath) -> Self {
        Self(Supply::new(files))
    }

    pub fn picture(&mut self, subject: &Subject) -> Canvas {
        if let Some(png) = self.0.png(&format!("items/{}", subject.art)) {
            return Canvas::clone(&png);
        }
        let frame = self.0.frame(subject.fid, Direction::NorthEast, 0);
        let frame = frame.filter(|it| !it.pixels().is_empty());
        frame.unwrap_or_else(|| subject.draw())
    }

    /// What was wrong with the files that have been read since the last call.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.0.take_problems()
    }
}

impl Subject {
    pub fn new(name: &str, kind: Kind) -> Self {
        Self {
            art: name.to_owned(),
            name: name.to_owned(),
            kind,
            fid: Fid::NONE,
            is_guess: false,
        }
    }

    fn draw(&self) -> Canvas {
        let words = format!("{} {}", self.name, self.art).to_lowercase();
        let words = words.replace("shotgun shell", "shotshell");
        let told = choose(&words, &[KINDS]).filter(|_| self.kind == Kind::Other);
        let kind = told.unwrap_or(self.kind);
        let catalogues: &[_] = match kind {
            Kind::Ammunition => &[arms::AMMUNITION],
            Kind::Armour => &[clothes::ALL],
            _ => &CATALOGUES,
        };
        let mut relief = Relief::new(material(&words));
        choose(&words, catalogues).unwrap_or(kind.drawing())(&mut relief);
        let mut icon = relief.finish();
        if self.is_guess {
            let tag = Rect::new(SIDE as i32 - 11, SIDE as i32 - 13, 11, 13);
            icon.fill(tag, palette::INK);
            icon.text_centered(tag, "?", 11, palette::SALT[1]);
        }
        icon
    }
}

impl Kind {
    fn drawing(self) -> Drawing {
        match self {
            Self::Weapon => arms::SWORD,
            Self::Gun => arms::RIFLE,
            Self::BigGun => arms::CANNON,
            Self::EnergyWeapon => arms::RAY_GUN,
            Self::Ammunition => arms::BULLETS,
            Self::Armour => clothes::JERKIN,
            Self::Drug => provisions::POTION,
            Self::Explosive => arms::DYNAMITE,
            Self::Container => goods::BAG,
            Self::Key => tools::KEY,
            Self::Other => goods::PARCEL,
        }
    }
}

/// For each of our icons, the words that choose it.
pub fn vocabulary() -> impl Iterator<Item = &'static str> {
    CATALOGUES.into_iter().flatten().map(|entry| entry.0)
}

/// The words for an item's icon and for its figure.
pub(crate) fn lexicon() -> Lexicon {
    let others = KINDS
        .iter()
        .map(|row| row.0)
        .chain(crate::hex::art::item_words());
    let subjects: Vec<_> = vocabulary()
        .chain(others)
        .map(|words| (words, ()))
        .collect();
    Lexicon::default().one_of(&[&subjects]).one_of(&[MATERIALS])
}
