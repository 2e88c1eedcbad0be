//! The art of grid maps, painted by code when first needed.

mod backdrops;
mod grain;
mod own;
mod props;
mod walls;

pub(super) use backdrops::Backdrop;
pub(crate) use backdrops::lexicon as backdrop_lexicon;
pub(super) use grain::hash;
pub(crate) use walls::lexicon as wall_lexicon;

use crate::canvas::{Canvas, Color};
use crate::supply::Supply;
use crate::words::{Catalogue, has_word};
use std::collections::BTreeMap;
use std::sync::Arc;
use walls::Material;
use wayworn_grid::{Look, Prop};

/// Texels along each side of a texture.
pub(super) const SIZE: i32 = 128;

/// The alpha of a texel that gives its own light.
pub(super) const GLOWING: u8 = 254;

/// A square picture and ever smaller copies, so that far surfaces do not sparkle. Texels lie
/// column by column, the order in which a view reads them.
pub(super) struct Texture([Vec<Color>; 5]);

/// One size of a [`Texture`].
#[derive(Clone, Copy)]
pub(super) struct Level<'a> {
    texels: &'a [Color],
    pub size: usize,
}

impl Texture {
    fn new(picture: &Canvas) -> Self {
        let mut larger = picture.clone();
        Self(std::array::from_fn(|_| {
            let size = larger.width();
            let texel = |x, y| larger.get(x, y).unwrap_or_default();
            let turned = Canvas::from_fn(size, size, |y, x| texel(x, y));
            larger = Canvas::from_fn(size / 2, size / 2, |x, y| {
                let pair = |y| average(texel(2 * x, y), texel(2 * x + 1, y));
                average(pair(2 * y), pair(2 * y + 1))
            });
            turned.pixels().to_vec()
        }))
    }

    /// The size that suits a surface on which one pixel covers this share of the texture.
    #[inline]
    pub fn level(&self, share: f32) -> Level<'_> {
        let texels = (share * SIZE as f32 * 1.3) as u32;
        let level = (texels.max(1).ilog2() as usize).min(self.0.len() - 1);
        Level {
            texels: &self.0[level],
            size: SIZE as usize >> level,
        }
    }
}

fn average(a: Color, b: Color) -> Color {
    match (a.a, b.a) {
        (0, _) => b,
        (_, 0) => a,
        _ => a.mix(b, 128).with_alpha(a.a.min(b.a)),
    }
}

impl<'a> Level<'a> {
    /// The column at `u`, from 0 to 1.
    #[inline]
    pub fn column(self, u: f32) -> &'a [Color] {
        &self.texels[self.wrap(u) * self.size..][..self.size]
    }

    #[inline]
    pub fn at(self, u: f32, v: f32) -> Color {
        self.texels[self.wrap(u) * self.size + self.wrap(v)]
    }

    #[inline]
    fn wrap(self, share: f32) -> usize {
        (share * self.size as f32) as i32 as usize & (self.size - 1)
    }
}

/// All the art that has been painted so far.
#[derive(Default)]
pub(super) struct Art {
    pub supply: Supply,
    walls: BTreeMap<String, BTreeMap<(Look, bool), Arc<Texture>>>,
    backdrops: BTreeMap<String, Arc<Backdrop>>,
    props: BTreeMap<Prop, Arc<Texture>>,
}

impl Art {
    /// A face in the named art. A plain wall of masonry can carry a torch.
    pub fn wall(&mut self, name: &str, look: Look, torch: bool) -> Arc<Texture> {
        let key = (look, torch && look == Look::Wall);
        if let Some(known) = self.walls.get(name).and_then(|looks| looks.get(&key)) {
            return known.clone();
        }
        let words = name.to_lowercase();
        let look = if look == Look::Wall && words.ends_with(" door") {
            Look::Door
        } else {
            look
        };
        let own = walls::Pictures {
            wall: own::surface(&mut self.supply, "walls", name),
            door: [name, "door"]
                .iter()
                .find_map(|name| own::surface(&mut self.supply, "doors", name)),
        };
        let material = Material::named(&words);
        let torch = torch && look == Look::Wall && material.is_built() && own.wall.is_none();
        let texture = Arc::new(Texture::new(&walls::paint(material, &own, look, torch)));
        let looks = self.walls.entry(name.into()).or_default();
        looks.entry(key).or_insert(texture).clone()
    }

    pub fn backdrop(&mut self, name: &str) -> Arc<Backdrop> {
        if !self.backdrops.contains_key(name) {
            let backdrop = Backdrop::named(&name.to_lowercase(), &mut self.supply);
            self.backdrops.insert(name.into(), backdrop.into());
        }
        self.backdrops[name].clone()
    }

    pub fn prop(&mut self, prop: Prop) -> Arc<Texture> {
        let paint = || {
            let own = own::cutout(&mut self.supply, "props", prop.name());
            Arc::new(Texture::new(&own.unwrap_or_else(|| props::paint(prop))))
        };
        self.props.entry(prop).or_insert_with(paint).clone()
    }
}

fn paint(texel: impl FnMut(i32, i32) -> Color) -> Canvas {
    Canvas::from_fn(SIZE as u32, SIZE as u32, texel)
}

/// The last of `choices` that has one of its words in `name`. Any other name gets one of the
/// first `stand_ins`, always the same for the same first word.
fn choose<T>(name: &str, choices: &Catalogue<T>, stand_ins: usize) -> usize {
    let first = name.split(|it: char| !it.is_alphanumeric()).next();
    let stand_in = grain::hash_text(first.unwrap_or(name)) as usize % stand_ins;
    let known = choices.iter().rposition(|(words, _)| has_word(name, words));
    known.unwrap_or(stand_in)
}
