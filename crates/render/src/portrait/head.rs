//! Fallout's talking heads.

use super::{Mood, art};
use crate::canvas::Canvas;
use rustc_hash::FxHashMap;
use wayworn_formats::Problem;
use wayworn_formats::art::{ArtLibrary, Fid, Frame, Palette, Sprite};
use wayworn_formats::files::SearchPath;

const WIDTH: i32 = 388;
const HEIGHT: i32 = 200;
const MOODS: [Mood; 3] = [Mood::Good, Mood::Neutral, Mood::Bad];
const MOST_FIDGETS: u8 = 3;

/// One of a head's animations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reel {
    /// Something done while waiting, numbered from 1. The head rests on the first frame.
    Fidget(Mood, u8),
    /// A frame for each [`Mouth`](super::Mouth).
    Phonemes(Mood),
    /// From one mood to the next. From good to good is delight, and from bad to bad is fury.
    Change(Mood, Mood),
}

impl Reel {
    fn all() -> impl Iterator<Item = Self> {
        MOODS.into_iter().flat_map(|mood| {
            let fidgets = (1..=MOST_FIDGETS).map(move |number| Self::Fidget(mood, number));
            let changes = MOODS.map(|to| Self::Change(mood, to));
            fidgets.chain(changes).chain([Self::Phonemes(mood)])
        })
    }

    /// What follows the head's name in the name of its file.
    fn ending(self) -> String {
        let letter = |mood| ['g', 'n', 'b'][mood as usize];
        match self {
            Self::Fidget(mood, number) => format!("{}f{number}", letter(mood)),
            Self::Phonemes(mood) => format!("{}p", letter(mood)),
            Self::Change(from, to) if from == to => format!("{}v", letter(from)),
            Self::Change(from, to) => format!("{}{}", letter(from), letter(to)),
        }
    }
}

pub struct Head {
    palette: Palette,
    background: Canvas,
    reels: FxHashMap<Reel, Sprite>,
}

impl Head {
    /// By its line of `heads.lst`, over one of `backgrnd.lst`. `None` if the search path lacks
    /// the list, the head or a palette.
    pub fn load(
        files: &SearchPath,
        number: i32,
        background: Option<i32>,
    ) -> Result<Option<Self>, Problem> {
        let library = ArtLibrary::new(files.clone());
        let (Some(name), Some(palette)) =
            (library.path(Fid::of_head(number)), Palette::load(files)?)
        else {
            return Ok(None);
        };
        let mut reels = FxHashMap::default();
        for reel in Reel::all() {
            let sprite = Sprite::load(files, &format!("{name}{}.frm", reel.ending()))?;
            reels.extend(
                sprite
                    .filter(|it| !it.views[0].frames.is_empty())
                    .map(|it| (reel, it)),
            );
        }
        let wall = art::wall();
        let mut canvas = Canvas::from_fn(WIDTH as u32, HEIGHT as u32, |x, y| {
            let shrink = |at: i32| at * wall.width() as i32 / WIDTH;
            wall.get(shrink(x), shrink(y + HEIGHT / 2))
                .unwrap_or_default()
                .lit(55)
        });
        let scene = background.map(|it| library.load(Fid::of_background(it)));
        if let Some(frame) = scene
            .transpose()?
            .flatten()
            .as_ref()
            .and_then(|it| it.views[0].frames.first())
        {
            canvas.blit(&Canvas::from_frame(frame, &palette), 0, 0);
        }
        Ok((!reels.is_empty()).then_some(Self {
            palette,
            background: canvas,
            reels,
        }))
    }

    /// How many fidgets it has in a mood.
    pub fn fidgets(&self, mood: Mood) -> u8 {
        let has = |number: &u8| self.reels.contains_key(&Reel::Fidget(mood, *number));
        (1..=MOST_FIDGETS).take_while(has).count() as u8
    }

    /// How long a reel plays for. One that the head lacks takes no time.
    pub fn seconds(&self, reel: Reel) -> f64 {
        self.reels.get(&reel).map_or(0.0, |sprite| {
            sprite.views[0].frames.len() as f64 / f64::from(sprite.frames_per_second)
        })
    }

    /// The frame that is due so long after a reel starts, unless it is over.
    pub fn frame_at(&self, reel: Reel, seconds: f64) -> Option<usize> {
        let sprite = self.reels.get(&reel)?;
        let frame = (seconds * f64::from(sprite.frames_per_second)) as usize;
        (frame < sprite.views[0].frames.len()).then_some(frame)
    }

    /// A frame over the background. For one that it lacks, the nearest that it has.
    pub fn picture(&self, reel: Reel, frame: usize) -> Canvas {
        let (Reel::Fidget(mood, _) | Reel::Phonemes(mood) | Reel::Change(_, mood)) = reel;
        let stills = [mood, Mood::Neutral].map(|it| [Reel::Fidget(it, 1), Reel::Phonemes(it)]);
        let others = stills.into_iter().flatten().chain(Reel::all());
        let mut wanted = std::iter::once((reel, frame)).chain(others.map(|it| (it, 0)));
        let found = wanted.find_map(|(reel, frame)| {
            let view = &self.reels.get(&reel)?.views[0];
            Some((reel, view.shift, view.frames.get(..=frame)?))
        });
        let mut canvas = self.background.clone();
        if let Some((reel, shift, [earlier @ .., frame])) = found {
            // Each frame moves on from the last, but phonemes come in any order.
            let earlier: &[Frame] = if matches!(reel, Reel::Phonemes(_)) {
                &[]
            } else {
                earlier
            };
            let drift: i32 = earlier
                .iter()
                .chain([frame])
                .map(|it| i32::from(it.shift[0]))
                .sum();
            let x = (WIDTH - i32::from(frame.width)) / 2 + i32::from(shift[0]) + drift;
            let y = HEIGHT - i32::from(frame.height) + i32::from(shift[1]);
            canvas.blit(&Canvas::from_frame(frame, &self.palette), x, y);
        }
        canvas
    }
}
