//! What there is to hear just now. None of it changes the game.

use super::{Mode, Named, Playthrough};
use crate::dialogue::Line;
use crate::game::{Music, Theme};
use crate::object::ObjectId;
use wayworn_formats::art::{Fid, pose_letters};
use wayworn_formats::proto::ObjectKind;

/// Where a weapon's prototype has the letter of its sounds.
pub(crate) const WEAPON_SOUND: i32 = 100;
/// How many of a line's words name its recording, where no message file does.
const WORDS_IN_A_NAME: usize = 5;

/// Something that a critter or a weapon may have a sound of its own for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Deed {
    Attack,
    Hurt,
    Death,
}

impl Playthrough {
    pub fn music(&self) -> Music {
        let game = &self.game;
        let theme = match self.mode() {
            Mode::Over
                if self
                    .objects()
                    .get(ObjectId::PLAYER)
                    .is_none_or(|it| it.alive().is_none()) =>
            {
                Theme::Death
            }
            Mode::Over => Theme::Ending,
            _ if self.site().is_none() => Theme::World,
            _ if self.fight().is_some() => Theme::Fight,
            _ => {
                return self
                    .map_music()
                    .unwrap_or_else(|| game.music_for(self.map_theme()));
            }
        };
        // Fallout plays a map's music through its fights.
        let carries_on = theme == Theme::Fight && game.is_mod();
        (game.own_music_for(theme))
            .or_else(|| self.map_music().filter(|_| carries_on))
            .unwrap_or(Music::Stock(theme))
    }

    fn map_music(&self) -> Option<Music> {
        let map = &self.site()?.name;
        let changed = self.journey().changed_music(map.as_str());
        self.game.music_named(changed.or(self.game.music_of(map))?)
    }

    fn map_theme(&self) -> Theme {
        match self.site() {
            Some(site) if site.plan.grid.is_some() => Theme::Dungeon,
            Some(site) if site.is_open_country => Theme::Wilds,
            _ => Theme::Town,
        }
    }

    /// The effects that are heard now and then on this map, each with its share of the chances.
    pub fn ambient_sounds(&self) -> &[(String, u16)] {
        let atlas = self.game.atlas();
        let map = self.site_in_atlas().filter(|_| self.mode() == Mode::Map);
        map.map_or(&[], |map| &atlas[map].ambient_sounds)
    }

    /// Where the recording of a line in this conversation is, or its LIP file, without the ending.
    pub fn speech_path(&self, line: &Line) -> Option<String> {
        let (game, talk) = (&self.game, self.conversation()?);
        let name = match &line.speech {
            Some(name) => name.to_lowercase(),
            None => file_name(&line.text, WORDS_IN_A_NAME),
        };
        let head = talk.head.and_then(|head| game.art_name(Fid::of_head(head)));
        let script = self
            .objects()
            .get(talk.speaker)
            .and_then(|it| it.script.as_ref());
        let script = script.and_then(|script| game.script_name(script.id));
        let folders = head.as_deref().into_iter().chain(script);
        (folders.map(|folder| format!("sound/speech/{folder}/{name}")))
            .chain([format!("sound/speech/{name}")])
            .find(|path| {
                game.recording(path).is_some() || game.files().exists(&format!("{path}.lip"))
            })
    }

    /// The path of the effect that the project has for just this critter or weapon.
    pub fn own_sound(&self, doer: &Named, deed: Deed) -> Option<String> {
        let name = format!("{}_{deed}", file_name(&doer.name, usize::MAX));
        let in_fallout = || self.game.effect_file(&self.fallout_sound(doer.id, deed)?);
        self.game.effect_file(&name).or_else(in_fallout)
    }

    fn fallout_sound(&self, id: ObjectId, deed: Deed) -> Option<String> {
        let art = self.objects().get(id).filter(|_| self.game.is_mod())?.art;
        if art.kind() == Some(ObjectKind::Item) {
            return Some(format!("wa{}1xxx1", self.sound_letter(id, WEAPON_SOUND)));
        }
        let animation = match deed {
            Deed::Hurt => 14,
            Deed::Attack => 16,
            Deed::Death => 20,
        };
        let [group, pose] = pose_letters(animation, 0)?;
        Some(format!("{}{group}{pose}", self.game.art_name(art)?))
    }

    /// The letter of a prototype's sounds. A stand-in has the first.
    pub(crate) fn sound_letter(&self, id: ObjectId, offset: i32) -> char {
        let object = self.objects().get(id);
        let code = object.and_then(|it| self.game.prototype_field(it.pid, offset));
        let letter = code.map(|code| char::from(code as u8).to_ascii_uppercase());
        letter.filter(char::is_ascii_graphic).unwrap_or('A')
    }
}

/// `Who's there?` gives `whos_there`.
fn file_name(text: &str, most_words: usize) -> String {
    let text = text.to_lowercase().replace(['\'', '’'], "");
    let words = text.split(|it: char| !it.is_alphanumeric());
    let words: Vec<&str> = words.filter(|it| !it.is_empty()).take(most_words).collect();
    words.join("_")
}
