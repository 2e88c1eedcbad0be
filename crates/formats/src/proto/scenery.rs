use super::Subtype;
use crate::Problem;
use crate::binary::{Reader, Record};

/// A fixture of a map. Where stairs lead is each object's own affair.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scenery {
    pub material: i32,
    pub sound: u8,
    pub kind: SceneryKind,
}

/// The six subtypes of scenery, with what a new object starts with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SceneryKind {
    Door { open_flags: u32, key_code: i32 },
    Stairs { place: i32, map: i32 },
    Elevator { elevator: i32, level: i32 },
    LadderUp { place: i32 },
    LadderDown { place: i32 },
    Generic { unused: i32 },
}

impl Scenery {
    pub fn new(kind: SceneryKind) -> Self {
        Self {
            material: 0,
            sound: 0,
            kind,
        }
    }

    pub fn subtype(&self) -> Subtype {
        match self.kind {
            SceneryKind::Door { .. } => Subtype::Door,
            SceneryKind::Stairs { .. } => Subtype::Stairs,
            SceneryKind::Elevator { .. } => Subtype::Elevator,
            SceneryKind::LadderUp { .. } => Subtype::LadderUp,
            SceneryKind::LadderDown { .. } => Subtype::LadderDown,
            SceneryKind::Generic { .. } => Subtype::GenericScenery,
        }
    }

    pub(super) fn read(reader: &mut Reader) -> Result<Self, Problem> {
        let [subtype, material]: [i32; 2] = reader.read()?;
        let sound = reader.read()?;
        let kind = match subtype {
            0 => SceneryKind::Door {
                open_flags: reader.read()?,
                key_code: reader.read()?,
            },
            1 => SceneryKind::Stairs {
                place: reader.read()?,
                map: reader.read()?,
            },
            2 => SceneryKind::Elevator {
                elevator: reader.read()?,
                level: reader.read()?,
            },
            3 => SceneryKind::LadderUp {
                place: reader.read()?,
            },
            4 => SceneryKind::LadderDown {
                place: reader.read()?,
            },
            5 => SceneryKind::Generic {
                unused: reader.read()?,
            },
            _ => {
                return Err(Problem::new(format!(
                    "scenery subtype {subtype} is not from 0 to 5"
                )));
            }
        };
        Ok(Self {
            material,
            sound,
            kind,
        })
    }

    pub(super) fn write(&self, out: &mut Vec<u8>) {
        [self.subtype().number(), self.material].write(out);
        self.sound.write(out);
        match self.kind {
            SceneryKind::Door {
                open_flags,
                key_code,
            } => [open_flags as i32, key_code].write(out),
            SceneryKind::Stairs { place, map } => [place, map].write(out),
            SceneryKind::Elevator { elevator, level } => [elevator, level].write(out),
            SceneryKind::LadderUp { place } | SceneryKind::LadderDown { place } => place.write(out),
            SceneryKind::Generic { unused } => unused.write(out),
        }
    }
}
