use std::sync::Arc;

use crate::Problem;
use crate::binary::{Reader, Record, records};
use crate::files::SearchPath;
use crate::hex::Direction;

/// What the engine plays a sprite at if its file says 0.
const DEFAULT_RATE: u16 = 10;

records! {
    struct Header {
        pub version: u32,
        pub rate: u16,
        pub action_frame: u16,
        pub frame_count: u16,
        pub shift_x: [i16; 6],
        pub shift_y: [i16; 6],
        pub offsets: [u32; 6],
        // Wrong in many real files.
        pub data_size: u32,
    }

    struct FrameHeader {
        pub width: u16,
        pub height: u16,
        pub size: u32,
        pub shift: [i16; 2],
    }
}

/// A picture or an animation, seen from up to six sides: one FRM file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprite {
    /// Never 0.
    pub frames_per_second: u16,
    /// The frame at which a blow lands or a door opens.
    pub action_frame: u16,
    /// By direction. Views that are alike share their frames.
    pub views: [View; 6],
}

/// A sprite as seen facing one direction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// From the centre of the hex to the middle of a frame's lower edge.
    pub shift: [i16; 2],
    pub frames: Arc<[Frame]>,
}

/// One image.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub width: u16,
    pub height: u16,
    /// How far it has moved since the frame before.
    pub shift: [i16; 2],
    /// `width` times `height` indices into a [`Palette`](super::Palette), row by row.
    pub pixels: Vec<u8>,
}

impl Sprite {
    /// Frames that look the same from every side.
    pub fn new(frames: Vec<Frame>) -> Self {
        let view = View {
            shift: [0, 0],
            frames: frames.into(),
        };
        Self {
            frames_per_second: DEFAULT_RATE,
            action_frame: 0,
            views: std::array::from_fn(|_| view.clone()),
        }
    }

    /// Reads a `.frm` file, or one of `.fr0` to `.fr5`.
    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let mut reader = Reader::new(bytes);
        let header: Header = reader.read()?;
        if header.version > 0xFF {
            return Err(Problem::new(
                "not an FRM picture: it does not start with a version",
            ));
        }
        let mut sprite = Self::new(Vec::new());
        sprite.action_frame = header.action_frame;
        if header.rate != 0 {
            sprite.frames_per_second = header.rate;
        }
        let mut frames = Arc::default();
        for (side, view) in sprite.views.iter_mut().enumerate() {
            // As in the engine, offsets only say whether new frames follow.
            if side == 0 || header.offsets[side] != header.offsets[side - 1] {
                frames = (0..header.frame_count)
                    .map(|_| read_frame(&mut reader))
                    .collect::<Result<_, _>>()?;
            }
            *view = View {
                shift: [header.shift_x[side], header.shift_y[side]],
                frames: Arc::clone(&frames),
            };
        }
        Ok(sprite)
    }

    /// Reads `path`, which ends in `.frm`, or else puts it together from
    /// `.fr0` to `.fr5`. `None` if there is neither.
    pub fn load(files: &SearchPath, path: &str) -> Result<Option<Self>, Problem> {
        let read = |path: &str| {
            Self::parse(&files.read(path)?).map_err(|it| it.in_file(files.display(path)))
        };
        if files.exists(path) {
            return read(path).map(Some);
        }
        let part = |side: usize| format!("{}{side}", path.trim_end_matches(['m', 'M']));
        if !files.exists(&part(0)) {
            return Ok(None);
        }
        let mut sprite = read(&part(0))?;
        for (side, view) in sprite.views.iter_mut().enumerate().skip(1) {
            // A mod may replace some sides and leave the others to the base game.
            if files.exists(&part(side)) {
                *view = read(&part(side))?.views[side].clone();
            }
        }
        Ok(Some(sprite))
    }

    pub fn view(&self, direction: Direction) -> &View {
        &self.views[direction.index()]
    }

    /// The bytes of an FRM file. Every view must have as many frames as the first.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut data = Vec::new();
        let mut offsets = [0; 6];
        for (side, view) in self.views.iter().enumerate() {
            if side > 0 && view.frames == self.views[side - 1].frames {
                continue;
            }
            offsets[side..].fill(data.len() as u32);
            for &Frame {
                width,
                height,
                shift,
                ref pixels,
            } in view.frames.iter()
            {
                FrameHeader {
                    width,
                    height,
                    size: pixels.len() as u32,
                    shift,
                }
                .write(&mut data);
                data.extend(pixels);
            }
        }
        let shifts = |axis: usize| self.views.each_ref().map(|view| view.shift[axis]);
        let header = Header {
            version: 4,
            rate: self.frames_per_second,
            action_frame: self.action_frame,
            frame_count: self.views[0].frames.len() as u16,
            shift_x: shifts(0),
            shift_y: shifts(1),
            offsets,
            data_size: data.len() as u32,
        };
        let mut out = Vec::new();
        header.write(&mut out);
        out.extend(data);
        out
    }
}

fn read_frame(reader: &mut Reader) -> Result<Frame, Problem> {
    let FrameHeader {
        width,
        height,
        size,
        shift,
    } = reader.read()?;
    let stored = reader.bytes(size as usize)?;
    let pixels = stored
        .get(..usize::from(width) * usize::from(height))
        .ok_or_else(|| {
            Problem::new(format!(
                "a frame of {width} by {height} has only {size} pixels"
            ))
        })?;
    Ok(Frame {
        width,
        height,
        shift,
        pixels: pixels.to_vec(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Layer;

    fn dot(color: u8) -> Sprite {
        Sprite::new(vec![Frame {
            width: 2,
            height: 1,
            shift: [1, -1],
            pixels: vec![0, color],
        }])
    }

    #[test]
    fn views_with_one_offset_share_their_frames() {
        let mut sprite = dot(7);
        sprite.views[5] = View {
            shift: [3, 4],
            ..dot(9).views[0].clone()
        };
        let bytes = sprite.to_bytes();
        assert_eq!(bytes.len(), 62 + 2 * 14);
        let read = Sprite::parse(&bytes).unwrap();
        assert_eq!(read, sprite);
        assert!(Arc::ptr_eq(&read.views[0].frames, &read.views[4].frames));
    }

    #[test]
    fn six_files_make_one_sprite() {
        let parts = (0..6).map(|side| (format!("a.FR{side}"), dot(side).to_bytes()));
        let files = Layer::memory("", parts).into();
        let sprite = Sprite::load(&files, "A.FRM").unwrap().unwrap();
        assert_eq!(
            sprite.views.map(|view| view.frames[0].pixels[1]),
            [0, 1, 2, 3, 4, 5]
        );
        assert_eq!(Sprite::load(&files, "b.frm"), Ok(None));
    }

    #[test]
    fn a_frame_must_have_its_pixels() {
        let mut bytes = dot(1).to_bytes();
        bytes[62..66].fill(255);
        assert!(
            Sprite::parse(&bytes)
                .unwrap_err()
                .message
                .contains("has only 2 pixels")
        );
    }
}
