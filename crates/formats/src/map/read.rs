use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::guess::guess_subtypes;
use super::records::{
    Header, Place, SAVED_FLAG, SCRIPT_TYPES, SCRIPTS_PER_BLOCK, SPATIAL_SCRIPT, ScriptBody,
    TIMED_SCRIPT, unused_flag,
};
use super::split::{Found, split};
use super::{Level, Map, Object, Script, Spatial, Square, Stack, extra};
use crate::Problem;
use crate::binary::Reader;
use crate::hex::{Direction, Elevation, Hex};
use crate::proto::{Pid, Subtype};
use crate::text::CodePage;

impl Map {
    /// Reads a MAP file. `subtype_of` is asked once about each item and scenery
    /// pid; where it has no answer, the object's data is [inferred](Object::inferred).
    pub fn parse(
        bytes: &[u8],
        subtype_of: impl FnMut(Pid) -> Option<Subtype>,
    ) -> Result<Self, Problem> {
        let mut reader = Reader::new(bytes);
        let mut map = read_up_to_scripts(&mut reader)?;
        let scripts = read_scripts(&mut reader, &mut map.spatials)?;
        let _object_total: i32 = reader.read()?;
        let found = split(reader, map.version, subtype_of)?;

        let mut builder = Builder {
            version: map.version,
            guesses: guess_subtypes(&found, map.version)?,
            scripts,
        };
        for (elevation, level) in Elevation::ALL.into_iter().zip(&mut map.levels) {
            let standing = found
                .iter()
                .filter(|it| it.slot.owner.is_none() && it.slot.elevation == elevation);
            level.objects.reserve_exact(standing.count());
        }
        let mut found = found.iter();
        while let Some(next) = found.next() {
            let object = builder.object(next, &mut found)?;
            map.levels[next.slot.elevation.index()].objects.push(object);
        }
        let unowned = builder.scripts.into_values().filter(|record| !record.owned);
        map.unowned_scripts = unowned.map(|record| record.script).collect();
        Ok(map)
    }
}

fn read_up_to_scripts(reader: &mut Reader) -> Result<Map, Problem> {
    let version: i32 = { *reader }.read()?;
    if !matches!(version, 19 | 20) {
        return Err(Problem::new(format!(
            "not a Fallout map: its version is {version}, not 19 or 20"
        )));
    }
    let header: Header = reader.read()?;
    let name = header
        .name
        .split(|&byte| byte == 0)
        .next()
        .unwrap_or_default();
    // The engine takes a negative count for none.
    let mut variables = |count: u32| reader.read_many((count as i32).max(0) as usize);
    let (variables, local_variables) = (
        variables(header.variable_count)?,
        variables(header.local_count)?,
    );
    let mut levels: [Level; Elevation::COUNT] = Default::default();
    for (elevation, level) in Elevation::ALL.into_iter().zip(&mut levels) {
        if header.flags & unused_flag(elevation) == 0 {
            level.squares = reader.read_many(Square::COUNT)?;
            for square in &mut level.squares {
                // The top bits are flags of the moment, such as a hidden roof.
                square.roof &= 0xFFF;
                square.floor &= 0xFFF;
            }
        }
    }
    Ok(Map {
        version,
        name: CodePage::WESTERN.decode(name).into_owned(),
        start: Hex::new(header.start).unwrap_or(Hex::CENTRE),
        start_elevation: Elevation::new(header.start_elevation).unwrap_or_default(),
        start_direction: Direction::wrapping(header.start_direction),
        script: (header.script_line > 0).then(|| header.script_line as u32 - 1),
        is_saved: header.flags & SAVED_FLAG != 0,
        darkness: header.darkness,
        number: header.number,
        last_visit: header.last_visit,
        variables,
        local_variables,
        levels,
        spatials: Vec::new(),
        unowned_scripts: Vec::new(),
    })
}

struct ScriptRecord {
    script: Script,
    owned: bool,
}

/// The scripts by id, except for spatial ones.
fn read_scripts(
    reader: &mut Reader,
    spatials: &mut Vec<Spatial>,
) -> Result<BTreeMap<i32, ScriptRecord>, Problem> {
    let mut scripts = BTreeMap::new();
    for _ in 0..SCRIPT_TYPES {
        let count: u32 = reader.read()?;
        for _ in 0..count.div_ceil(SCRIPTS_PER_BLOCK as u32) {
            let block = (0..SCRIPTS_PER_BLOCK)
                .map(|_| read_script(reader))
                .collect::<Result<Vec<_>, _>>()?;
            let [used, _next]: [u32; 2] = reader.read()?;
            for (id, area, body) in block.into_iter().take(used as usize) {
                let Some(index) = body.index else { continue };
                let script = Script {
                    index,
                    locals_offset: body.locals_offset,
                    locals_count: body.locals_count.unwrap_or(0),
                };
                match area {
                    Some((Place { hex, elevation, .. }, radius)) => spatials.push(Spatial {
                        script,
                        hex,
                        elevation,
                        radius,
                    }),
                    None => {
                        _ = scripts.entry(id).or_insert(ScriptRecord {
                            script,
                            owned: false,
                        })
                    }
                }
            }
        }
    }
    Ok(scripts)
}

/// A place and a radius.
type Area = (Place, u32);

/// Unused slots hold leftovers, whose id decides their length all the same.
fn read_script(reader: &mut Reader) -> Result<(i32, Option<Area>, ScriptBody), Problem> {
    let [id, _next]: [i32; 2] = reader.read()?;
    let mut area = None;
    match id as u32 >> 24 {
        SPATIAL_SCRIPT => {
            let [place, radius]: [i32; 2] = reader.read()?;
            area = Place::unpack(place).map(|place| (place, radius.max(0) as u32));
        }
        TIMED_SCRIPT => _ = reader.read::<i32>()?,
        _ => {}
    }
    Ok((id, area, reader.read()?))
}

struct Builder {
    version: i32,
    guesses: FxHashMap<Pid, Subtype>,
    scripts: BTreeMap<i32, ScriptRecord>,
}

impl Builder {
    /// Makes an object of `found`, taking its inventory from `rest`.
    fn object(
        &mut self,
        found: &Found,
        rest: &mut std::slice::Iter<Found>,
    ) -> Result<Object, Problem> {
        let head = &found.head;
        let inferred = found.subtype.is_none() && extra::words_by_kind(head.pid).is_none();
        let subtype = if inferred {
            self.guesses.get(&head.pid).copied()
        } else {
            found.subtype
        };
        let mut inventory = Vec::with_capacity(head.inventory_length as usize);
        for _ in 0..head.inventory_length {
            if let Some(next) = rest.next() {
                inventory.push(Stack {
                    count: next.count,
                    object: self.object(next, rest)?,
                });
            }
        }
        Ok(Object {
            id: head.id,
            pid: head.pid,
            fid: head.fid,
            hex: Hex::new(head.hex),
            offset: head.offset,
            frame: head.frame,
            direction: Direction::wrapping(head.direction),
            flags: head.flags,
            light: head.light,
            script: self.claim_script(head.script_id),
            data: extra::read(found.extra, head.pid, subtype, self.version)?,
            inferred,
            inventory,
        })
    }

    /// As in the engine, an object whose record is missing has no script.
    fn claim_script(&mut self, id: i32) -> Option<Script> {
        if id == -1 {
            return None;
        }
        let record = self.scripts.get_mut(&id)?;
        record.owned = true;
        Some(record.script)
    }
}
