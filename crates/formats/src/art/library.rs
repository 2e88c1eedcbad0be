use std::sync::OnceLock;

use super::fid::FOLDERS;
use super::{Fid, Sprite};
use crate::Problem;
use crate::files::SearchPath;
use crate::lists::parse_lst;
use crate::proto::ObjectKind;
use crate::text::CodePage;

/// The engine keeps no more of a name in an art list.
const MAX_NAME: usize = 12;

/// Finds pictures in a search path by fid.
#[derive(Clone, Debug)]
pub struct ArtLibrary {
    files: SearchPath,
    lists: [OnceLock<Vec<String>>; FOLDERS.len()],
}

impl ArtLibrary {
    pub fn new(files: SearchPath) -> Self {
        Self {
            files,
            lists: Default::default(),
        }
    }

    /// `None` if only the base game could supply it.
    pub fn load(&self, fid: Fid) -> Result<Option<Sprite>, Problem> {
        self.path(fid)
            .map_or(Ok(None), |path| Sprite::load(&self.files, &path))
    }

    /// A picture's line of its list: a file's name, or the start of those of a critter or head.
    pub fn name(&self, fid: Fid) -> Option<&str> {
        let folder = fid.folder()?;
        let names = self.lists[FOLDERS.iter().position(|it| *it == folder)?].get_or_init(|| {
            let list = self.files.read(&format!("art/{folder}/{folder}.lst"));
            parse_lst(&CodePage::WESTERN.decode(&list.unwrap_or_default()))
        });
        names.get(fid.index() as usize).map(String::as_str)
    }

    /// The file that would hold a picture. It may not exist.
    pub fn path(&self, fid: Fid) -> Option<String> {
        let folder = fid.folder()?;
        let name: String = self.name(fid)?.chars().take(MAX_NAME).collect();
        if fid.kind() != Some(ObjectKind::Critter) {
            return Some(format!("art/{folder}/{name}"));
        }
        let [group, pose] = pose_letters(fid.animation(), fid.weapon())?;
        Some(format!("art/{folder}/{name}{group}{pose}.frm"))
    }
}

/// The two letters that end the names of a critter's pictures and sounds: the first for the
/// group of animations or the weapon, the second for the one within it.
pub fn pose_letters(animation: u32, weapon: u32) -> Option<[char; 2]> {
    let letter = |from: char, steps: u32| char::from_u32(steps.checked_add(from.into())?);
    Some(match (animation, weapon) {
        // Standing and walking; dodging; throwing a knife or spear.
        (0 | 1, 1..) => [letter('c', weapon)?, letter('a', animation)?],
        (13, 1..) => [letter('c', weapon)?, 'e'],
        (18, 1 | 4) => [letter('c', weapon)?, 'm'],
        (0..20, _) => ['a', letter('a', animation)?],
        // Falling, and getting up.
        (20..36, _) => ['b', letter('a', animation - 20)?],
        (36, _) => ['c', 'h'],
        (37, _) => ['c', 'j'],
        // Using a weapon.
        (38..48, 1..) => [letter('c', weapon)?, letter('c', animation - 38)?],
        // Lying still.
        (48..64, _) => ['r', letter('a', animation - 48)?],
        (64, _) => ['n', 'a'],
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Layer;

    #[test]
    fn a_fid_names_a_file() {
        let lists = [
            (
                "art/critters/CRITTERS.LST",
                &b"first\r\nhmtest,11,1\r\n"[..],
            ),
            ("art/walls/walls.lst", &b"brick.frm ; red\n"[..]),
        ];
        let library = ArtLibrary::new(Layer::memory("", lists).into());
        let path = |fid| library.path(Fid(fid)).unwrap_or_default();
        assert_eq!(path(0x300_0000), "art/walls/brick.frm");
        assert_eq!([0x300_0001, 0x200_0000, 0x126_0001, -1].map(path), [""; 4]);
        let letters = [0x100_0001, 0x101_5001, 0x114_0001, 0x12D_5001, 0x13E_0001]
            .map(|fid| path(fid)[19..21].to_owned());
        assert_eq!(letters, ["aa", "hb", "ba", "hj", "ro"]);
    }
}
