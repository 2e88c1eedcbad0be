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

    /// The file that would hold a picture. It may not exist.
    pub fn path(&self, fid: Fid) -> Option<String> {
        let folder = fid.folder()?;
        let names = self.lists[FOLDERS.iter().position(|it| *it == folder)?].get_or_init(|| {
            let list = self.files.read(&format!("art/{folder}/{folder}.lst"));
            parse_lst(&CodePage::WESTERN.decode(&list.unwrap_or_default()))
        });
        let name: String = names
            .get(fid.index() as usize)?
            .chars()
            .take(MAX_NAME)
            .collect();
        if fid.kind() != Some(ObjectKind::Critter) {
            return Some(format!("art/{folder}/{name}"));
        }
        let [group, action] = animation_letters(fid)?.map(char::from);
        Some(format!("art/{folder}/{name}{group}{action}.frm"))
    }
}

/// The two letters after a critter's name that say what it is doing.
fn animation_letters(fid: Fid) -> Option<[u8; 2]> {
    let (animation, weapon) = (fid.animation() as u8, fid.weapon() as u8);
    let armed = b'c' + weapon;
    Some(match (animation, weapon) {
        // Standing and walking; dodging; throwing a knife or spear.
        (0 | 1, 1..) => [armed, b'a' + animation],
        (13, 1..) => [armed, b'e'],
        (18, 1 | 4) => [armed, b'm'],
        (0..20, _) => [b'a', b'a' + animation],
        // Falling, and getting up.
        (20..36, _) => [b'b', b'a' + (animation - 20)],
        (36, _) => *b"ch",
        (37, _) => *b"cj",
        // Using a weapon.
        (38..48, 1..) => [armed, b'c' + (animation - 38)],
        // Lying still.
        (48..64, _) => [b'r', b'a' + (animation - 48)],
        (64, _) => *b"na",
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
