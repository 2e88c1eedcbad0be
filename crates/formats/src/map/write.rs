use super::records::{
    Header, ObjectHead, Place, SAVED_FLAG, SCRIPT_TYPES, SCRIPTS_PER_BLOCK, SPATIAL_SCRIPT,
    ScriptBody, unused_flag,
};
use super::{Map, Object, Script, Square, extra};
use crate::binary::Record;
use crate::hex::{Direction, Elevation, Hex};

impl Map {
    /// The bytes of a MAP file that [`Map::parse`] reads back as this map.
    /// Scripts get new ids, and the name is cut to 15 ASCII letters.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut writer = Writer {
            version: self.version,
            scripts: Default::default(),
            objects: Vec::new(),
        };
        for &script in &self.unowned_scripts {
            writer.script(0, &[], script, 0);
        }
        for it in &self.spatials {
            let place = Place {
                hex: it.hex,
                direction: Direction::default(),
                elevation: it.elevation,
            };
            writer.script(
                SPATIAL_SCRIPT,
                &[place.pack(), it.radius as i32],
                it.script,
                0,
            );
        }
        for (elevation, level) in Elevation::ALL.into_iter().zip(&self.levels) {
            (level.objects.len() as u32).write(&mut writer.objects);
            level
                .objects
                .iter()
                .for_each(|object| writer.object(object, elevation));
        }

        let mut out = Vec::new();
        self.header().write(&mut out);
        self.variables
            .iter()
            .chain(&self.local_variables)
            .for_each(|value| value.write(&mut out));
        for level in self.levels.iter().filter(|level| !level.squares.is_empty()) {
            let squares = level
                .squares
                .iter()
                .chain(std::iter::repeat(&Square::EMPTY));
            squares
                .take(Square::COUNT)
                .for_each(|square| square.write(&mut out));
        }
        writer
            .scripts
            .iter()
            .for_each(|list| write_blocks(list, &mut out));
        (self.objects().count() as u32).write(&mut out);
        out.extend(writer.objects);
        out
    }

    fn header(&self) -> Header {
        let mut name = [0; 16];
        for (byte, letter) in name[..15]
            .iter_mut()
            .zip(self.name.bytes().filter(u8::is_ascii))
        {
            *byte = letter;
        }
        let unused = Elevation::ALL
            .into_iter()
            .filter(|it| self.levels[it.index()].squares.is_empty());
        Header {
            version: self.version,
            name,
            start: self.start.number(),
            start_elevation: self.start_elevation.number(),
            start_direction: self.start_direction.number(),
            local_count: self.local_variables.len() as u32,
            script_line: self.script.map_or(0, |index| index as i32 + 1),
            flags: unused.map(unused_flag).sum::<u32>()
                | if self.is_saved { SAVED_FLAG } else { 0 },
            darkness: self.darkness,
            variable_count: self.variables.len() as u32,
            number: self.number,
            last_visit: self.last_visit,
            spare: [0; 44],
        }
    }
}

struct Writer {
    version: i32,
    /// For each type of script, the bytes of each record.
    scripts: [Vec<Vec<u8>>; SCRIPT_TYPES as usize],
    objects: Vec<u8>,
}

impl Writer {
    /// Adds a record and gives its id.
    fn script(
        &mut self,
        script_type: u32,
        type_words: &[i32],
        script: Script,
        owner_id: i32,
    ) -> i32 {
        let list = &mut self.scripts[script_type as usize];
        let id = (script_type << 24 | list.len() as u32) as i32;
        let mut record = Vec::new();
        [id, -1]
            .iter()
            .chain(type_words)
            .for_each(|word| word.write(&mut record));
        let body = ScriptBody {
            index: Some(script.index),
            owner_id,
            locals_offset: script.locals_offset,
            locals_count: Some(script.locals_count),
            ..ScriptBody::default()
        };
        body.write(&mut record);
        list.push(record);
        id
    }

    fn object(&mut self, object: &Object, elevation: Elevation) {
        let script_id = object
            .script
            .map(|it| self.script(object.pid.script_type(), &[], it, object.id));
        let head = ObjectHead {
            id: object.id,
            hex: object.hex.map_or(-1, Hex::number),
            offset: object.offset,
            frame: object.frame,
            direction: object.direction.number(),
            fid: object.fid,
            flags: object.flags,
            elevation: elevation.number(),
            pid: object.pid,
            combat_id: -1,
            light: object.light,
            script_id: script_id.unwrap_or(-1),
            script_index: object.script.map(|script| script.index),
            inventory_length: object.inventory.len() as u32,
            inventory_capacity: object.inventory.len() as u32,
            ..ObjectHead::default()
        };
        head.write(&mut self.objects);
        extra::write(object.data, self.version, &mut self.objects);
        for stack in &object.inventory {
            stack.count.write(&mut self.objects);
            self.object(&stack.object, elevation);
        }
    }
}

fn write_blocks(records: &[Vec<u8>], out: &mut Vec<u8>) {
    const UNUSED_SLOT: [u8; 8 + ScriptBody::SIZE] = [0; _];
    (records.len() as u32).write(out);
    for block in records.chunks(SCRIPTS_PER_BLOCK) {
        out.extend(block.concat());
        out.extend(UNUSED_SLOT.repeat(SCRIPTS_PER_BLOCK - block.len()));
        [block.len() as u32, 0].write(out);
    }
}
