//! What either kind of hex map holds, as it is printed, drawn and written as JSON.

use serde::Serialize;
use wayworn_formats::art::Fid;
use wayworn_formats::hex::{Direction, Elevation, Hex};
use wayworn_formats::proto::Pid;
use wayworn_formats::{hex_text, map};
use wayworn_render::hex::{Figure, Kind, Pose};

#[derive(Serialize)]
pub struct Survey {
    #[serde(flatten)]
    pub header: Header,
    pub name: Option<String>,
    pub script: Option<Script>,
    pub start: Arrival,
    /// Inventories included. A stack counts once.
    pub object_count: usize,
    pub levels: Vec<Level>,
    pub triggers: Vec<Trigger>,
    pub objects: Vec<Object>,
}

#[derive(Serialize)]
#[serde(tag = "format", rename_all = "lowercase")]
pub enum Header {
    Map {
        version: i32,
        number: i32,
        is_saved: bool,
        variables: Vec<i32>,
    },
    Hex {
        entries: std::collections::BTreeMap<String, Arrival>,
    },
}

/// A Fallout map gives the line, from 1, in `scripts.lst`; a drawn one gives the name.
#[derive(Serialize)]
pub struct Script {
    pub number: Option<u32>,
    pub name: Option<String>,
}

#[derive(Serialize)]
pub struct Arrival {
    pub hex: Hex,
    pub elevation: Elevation,
    pub facing: Direction,
}

#[derive(Serialize)]
pub struct Level {
    pub elevation: Elevation,
    pub name: Option<String>,
    pub light: Option<u8>,
    #[serde(skip)]
    pub ground: Ground,
}

pub enum Ground {
    Fallout(map::Level),
    /// With the rows that it was read from.
    Drawn(hex_text::Level, Vec<String>),
}

#[derive(Serialize)]
pub struct Trigger {
    pub hex: Hex,
    pub elevation: Elevation,
    pub radius: u32,
    pub script: Script,
}

#[derive(Serialize)]
pub struct Object {
    /// `None` in an inventory, as is `elevation`.
    pub hex: Option<Hex>,
    pub elevation: Option<Elevation>,
    pub kind: Sort,
    pub pid: Option<Pid>,
    pub name: Option<String>,
    pub count: i64,
    pub facing: Direction,
    pub script: Option<Script>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fid: Option<Fid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub art: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub locked: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub dead: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leads: Option<Leads>,
    pub inventory: Vec<Object>,
    /// How it looks, but for its place and name. `None` if it is hidden.
    #[serde(skip)]
    pub look: Option<Figure<'static>>,
}

/// In the order in which they win a character of a drawing, least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Sort {
    Marker,
    Scenery,
    Wall,
    Exit,
    Item,
    Container,
    Stairs,
    Door,
    Critter,
}

#[derive(Serialize)]
pub struct Leads {
    /// `world`, a map's name or number, or `None` for this map.
    pub to: Option<String>,
    pub entry: Option<String>,
    pub hex: Option<Hex>,
    pub elevation: Option<Elevation>,
}

impl Survey {
    pub fn objects_on(&self, level: &Level) -> impl Iterator<Item = &Object> + Clone {
        self.objects
            .iter()
            .filter(|it| it.elevation == Some(level.elevation))
    }

    pub fn keep_only(&mut self, elevation: Elevation) {
        self.levels.retain(|it| it.elevation == elevation);
        self.triggers.retain(|it| it.elevation == elevation);
        self.objects.retain(|it| it.elevation == Some(elevation));
        self.object_count = count(&self.objects);
    }
}

/// How many objects these are, with all that they hold.
pub fn count<'a>(objects: impl IntoIterator<Item = &'a Object>) -> usize {
    objects.into_iter().map(|it| 1 + count(&it.inventory)).sum()
}

impl Object {
    /// One that is nowhere, and of which nothing more is known.
    pub fn new(kind: Sort) -> Self {
        Self {
            hex: None,
            elevation: None,
            kind,
            pid: None,
            name: None,
            count: 1,
            facing: Direction::default(),
            script: None,
            id: None,
            fid: None,
            art: None,
            locked: false,
            dead: false,
            leads: None,
            inventory: Vec::new(),
            look: None,
        }
    }

    pub fn figure(&self) -> Option<Figure<'_>> {
        let look = self.look?;
        Some(Figure {
            hex: self.hex?,
            pose: if self.dead { Pose::Dead } else { look.pose },
            name: self.art.as_deref().or(self.name.as_deref()).unwrap_or(""),
            fid: self.fid,
            facing: self.facing,
            ..look
        })
    }
}

impl Sort {
    pub fn look(self, is_open: bool) -> Figure<'static> {
        let kind = match self {
            Self::Marker | Self::Wall => Kind::Backdrop,
            Self::Scenery => Kind::Scenery,
            Self::Exit => Kind::Exit,
            Self::Item => Kind::Item,
            Self::Container => Kind::Container,
            Self::Stairs => Kind::Stairs,
            Self::Door => Kind::Door,
            Self::Critter => Kind::Critter,
        };
        Figure {
            pose: if is_open { Pose::Open } else { Pose::Standing },
            ..Figure::new(Hex::CENTRE, kind, "")
        }
    }
}
