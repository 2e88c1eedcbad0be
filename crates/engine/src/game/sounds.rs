//! Where a project keeps its recordings, and the music that its settings ask for.

use super::manifest::{Manifest, Settings};
use super::names::Names;
use super::{Game, MapName, Project};
use std::collections::BTreeMap;
use strum::VariantNames;
use wayworn_formats::Problem;
use wayworn_formats::files::SearchPath;

/// In order of preference, so that a mod can lay a better recording beside an ACM file.
const ENDINGS: [&str; 5] = ["ogg", "wav", "flac", "mp3", "acm"];
const MUSIC: &str = "sound/music";

/// A kind of scene, for which there is a stock tune of the same name.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::EnumString,
    strum::IntoStaticStr,
    VariantNames,
)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Theme {
    Title,
    World,
    Town,
    Market,
    Wilds,
    Danger,
    Dungeon,
    Fight,
    Ending,
    Death,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Music {
    /// The path of a recording.
    File(String),
    Stock(Theme),
    Silence,
}

/// The manifest's `[music]` and `[map_music]`.
#[derive(Default)]
pub(super) struct Playlist {
    themes: BTreeMap<Theme, String>,
    maps: BTreeMap<MapName, String>,
}

impl Playlist {
    pub fn read(
        project: &Project,
        manifest: &Settings<Manifest>,
        names: &Names,
    ) -> Result<Self, Problem> {
        let stock = || Theme::VARIANTS.iter().copied();
        let theme = |name: &String| {
            let unknown = |_| crate::unknown_name("stock tune", name, stock());
            name.parse().map_err(unknown)
        };
        let music = |name: &String| {
            // A mod's may be in a base game that is not here.
            if project.is_mod || music_named(&project.files, name).is_some() {
                return Ok(name.clone());
            }
            let paths = project.files.list(MUSIC);
            let files = paths
                .iter()
                .filter_map(|path| path.rsplit(['/', '.']).nth(1));
            let known = files.chain(stock().map(|it| it as &str));
            Err(crate::unknown_name("piece of music", name, known))
        };
        let mut playlist = Self::default();
        for (key, name) in &manifest.value.music {
            let key = manifest.check(key, theme)?;
            playlist.themes.insert(key, manifest.check(name, music)?);
        }
        for (key, name) in &manifest.value.map_music {
            let key = manifest.check(key, |map| match project.is_mod {
                true => Ok(MapName::new(map)),
                false => names.map_named(map),
            })?;
            playlist.maps.insert(key, manifest.check(name, music)?);
        }
        Ok(playlist)
    }
}

fn recording(files: &SearchPath, stem: &str) -> Option<String> {
    let paths = ENDINGS.iter().map(|ending| format!("{stem}.{ending}"));
    paths.into_iter().find(|path| files.exists(path))
}

fn music_named(files: &SearchPath, name: &str) -> Option<Music> {
    if name.is_empty() {
        return Some(Music::Silence);
    }
    let file = recording(files, &format!("{MUSIC}/{}", name.to_lowercase()));
    file.map(Music::File)
        .or_else(|| name.parse().ok().map(Music::Stock))
}

impl Game {
    /// The path of a sound file, given that path without its ending.
    pub fn recording(&self, stem: &str) -> Option<String> {
        recording(self.files(), stem)
    }

    /// The path of the project's own sound effect of this name.
    pub fn effect_file(&self, name: &str) -> Option<String> {
        self.recording(&format!("sound/sfx/{}", name.to_lowercase()))
    }

    /// What plays in a kind of scene.
    pub fn music_for(&self, theme: Theme) -> Music {
        self.own_music_for(theme).unwrap_or(Music::Stock(theme))
    }

    /// The music that the project itself has, or has chosen, for a kind of scene.
    pub(crate) fn own_music_for(&self, theme: Theme) -> Option<Music> {
        if let Some(chosen) = self.0.playlist.themes.get(&theme) {
            return self.music_named(chosen);
        }
        let in_fallout = match theme {
            Theme::Title => Some("07desert"),
            Theme::World => Some("23world"),
            Theme::Ending => Some("akiss"),
            _ => None,
        };
        let names = std::iter::once(theme.into()).chain(in_fallout.filter(|_| self.is_mod()));
        let mut found = names.filter_map(|name| self.music_named(name));
        found.find(|music| matches!(music, Music::File(_)))
    }

    pub(crate) fn music_named(&self, name: &str) -> Option<Music> {
        music_named(self.files(), name)
    }

    /// The name of the music that the settings, or a mod's list of maps, give to a map.
    pub(crate) fn music_of(&self, map: &MapName) -> Option<&str> {
        let listed = || {
            self.atlas()[self.atlas().map_named(map.as_str())?]
                .music
                .as_ref()
        };
        Some(self.0.playlist.maps.get(map).or_else(listed)?)
    }
}
