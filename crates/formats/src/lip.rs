//! LIP files: the sound that a speaker makes at each moment of a recording.

use std::time::Duration;

use crate::Problem;
use crate::binary::{Reader, Record, records};

/// Moments are bytes of the recording, which is 22,050 two-byte samples a second.
const BYTES_PER_SECOND: u32 = 44_100;
const LONGEST: Duration = Duration::from_secs(600);

records! {
    /// What follows the version, in version 2.
    struct Header {
        pub unused: [u32; 3],
        pub recording_size: u32,
        pub phoneme_count: u32,
        pub spare: u32,
        pub marker_count: u32,
        pub recording_name: [u8; 12],
    }

    /// Version 1 is the engine's own record, pointers and all.
    struct OldHeader {
        pub before: [u32; 8],
        pub phoneme_count: u32,
        pub spare: u32,
        pub marker_count: u32,
        pub after: [u32; 8],
        pub names: [u8; 280],
    }

    struct Marker {
        pub starts_word: u32,
        pub position: u32,
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lip {
    /// Each phoneme, from 0 (silence) to 41, with where it starts. They are in order.
    phonemes: Vec<(u8, u32)>,
    end: u32,
}

impl Lip {
    /// From phonemes and the millisecond at which each starts, and the one at which all is said.
    pub fn new(phonemes: impl IntoIterator<Item = (u8, u16)>, end: u16) -> Self {
        let position = |at: u16| u32::from(at) * BYTES_PER_SECOND / 1000;
        let phonemes = phonemes.into_iter();
        Self {
            phonemes: phonemes.map(|(sound, at)| (sound, position(at))).collect(),
            end: position(end),
        }
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let mut reader = Reader::new(bytes);
        let (phonemes, markers) = match reader.read::<u32>()? {
            1 => (reader.read()).map(|it: OldHeader| (it.phoneme_count, it.marker_count))?,
            2 => (reader.read()).map(|it: Header| (it.phoneme_count, it.marker_count))?,
            _ => return Err(Problem::new("not a LIP file of version 1 or 2")),
        };
        let phonemes = reader.bytes(phonemes as usize)?;
        let markers: Vec<Marker> = reader.read_many(markers as usize)?;
        // The engine passes a marker only after all those before it.
        let positions = markers.iter().scan(0, |latest, marker| {
            *latest = marker.position.max(*latest);
            Some(*latest)
        });
        let lip = Self {
            end: positions.clone().last().unwrap_or(0),
            phonemes: phonemes.iter().copied().zip(positions).collect(),
        };
        if lip.length() > LONGEST {
            let (length, longest) = (lip.length().as_secs(), LONGEST.as_secs());
            return Err(Problem::new(format!(
                "the speech lasts {length} seconds; a line may last at most {longest}"
            )));
        }
        Ok(lip)
    }

    pub fn length(&self) -> Duration {
        Duration::from_secs(self.end.into()) / BYTES_PER_SECOND
    }

    /// The phoneme at this time from the start, or `None` once all is said.
    pub fn phoneme_at(&self, time: Duration) -> Option<u8> {
        let position = (time.as_secs_f64() * f64::from(BYTES_PER_SECOND)) as u32;
        let begun = self.phonemes.partition_point(|it| it.1 <= position);
        (position < self.end).then(|| self.phonemes[..begun].last().map_or(0, |it| it.0))
    }

    /// The bytes of a file of version 2.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (mut out, count) = (Vec::new(), self.phonemes.len() as u32);
        2_u32.write(&mut out);
        let header = Header {
            recording_size: self.end,
            phoneme_count: count,
            marker_count: count + 1,
            ..Header::default()
        };
        header.write(&mut out);
        out.extend(self.phonemes.iter().map(|it| it.0));
        for position in self.phonemes.iter().map(|it| it.1).chain([self.end]) {
            let starts_word = 1;
            Marker {
                starts_word,
                position,
            }
            .write(&mut out);
        }
        out
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moo() -> Lip {
        Lip::new([(0, 0), (32, 100), (13, 300)], 1000)
    }

    #[test]
    fn a_phoneme_lasts_from_its_marker_to_the_next() {
        let bytes = moo().to_bytes();
        assert_eq!(bytes.len(), 44 + 3 + 4 * 8);
        assert_eq!(bytes[bytes.len() - 4..], 44_100_u32.to_be_bytes());
        let lip = Lip::parse(&bytes).unwrap();
        assert_eq!(
            [0, 99, 101, 301, 999, 1000].map(|at| lip.phoneme_at(Duration::from_millis(at))),
            [Some(0), Some(0), Some(32), Some(13), Some(13), None]
        );
    }

    #[test]
    fn the_old_version_has_its_counts_elsewhere() {
        let mut bytes = vec![0; 360];
        (bytes[3], bytes[39], bytes[47]) = (1, 3, 4);
        bytes.extend(&moo().to_bytes()[44..]);
        assert_eq!(Lip::parse(&bytes), Ok(moo()));
    }

    #[test]
    fn damage_is_named() {
        let with = |at: usize| {
            let mut bytes = moo().to_bytes();
            bytes[at] = 0x7F;
            Lip::parse(&bytes).unwrap_err().message
        };
        assert!(with(0).contains("not a LIP file"));
        assert!(with(20).contains("ends too soon"));
        assert!(with(75).contains("at most 600"));
    }
}
