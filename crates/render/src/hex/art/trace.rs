//! From a model to its picture, by following a ray through each pixel.

use super::Image;
use super::model::{Finish, Model, Part, Shape};
use crate::canvas::palette::NIGHT;
use crate::canvas::{Canvas, Color};
use glam::{Affine3A, IVec2, Mat3, Vec3, ivec2, vec3};

/// From a model's space to pixels, and to nearness to the viewer.
const VIEW: Mat3 = Mat3::from_cols(
    vec3(0.866_025, -0.216_506, -0.450_694),
    vec3(0.5, 0.375, 0.780_625),
    vec3(0.0, -0.901_388, 0.433_013),
);
/// Toward the sun, which is high on the viewer's left.
const SUN: Vec3 = vec3(-0.58, 0.17, 0.8);
/// Rays to a pixel, each way.
const RAYS: i32 = 2;
const SHADOW: u32 = 84;
const OUTLINE: u8 = 120;

/// With an outline and a shadow. `None` if there is nothing to it.
pub fn figure(model: &Model) -> Option<Image> {
    if model.parts.is_empty() {
        return None;
    }
    let mut image = solid(model, Vec3::ZERO);
    image.glows = model
        .parts
        .iter()
        .any(|it| matches!(it.paint.finish, Finish::Glowing));
    if !image.glows {
        let line = |it: Color| Some(it.mix(NIGHT, 200).with_alpha(OUTLINE));
        image = Image::new(image.canvas.outlined(line), image.corner);
        image.shadow = Some(shadow(model).into());
    }
    Some(image)
}

/// With hard edges, to join others. Its patterns are those of a model that stands at `place`.
pub fn solid(model: &Model, place: Vec3) -> Image {
    let hits = Hits::new(model, VIEW);
    let color = |ray: IVec2| {
        let hit = hits.get(ray)?;
        let normal = (hit.part.place.matrix3.inverse().transpose() * hit.normal).normalize();
        // A crease where something nearer overhangs.
        let is_tucked = hits
            .get(ray - ivec2(1, 2))
            .is_some_and(|it| it.nearness > hit.nearness + 5.0);
        let level = 0.36 + 0.4 * normal.dot(SUN) - if is_tucked { 0.14 } else { 0.0 };
        Some(hit.part.paint.color(hit.point + place, normal, level))
    };
    hits.image(|rays| {
        let (mut mixed, mut count) = (Color::CLEAR, 0);
        for color in rays.into_iter().filter_map(color) {
            count += 1;
            mixed = mixed.mix(color, 255 / count);
        }
        if count >= 2 {
            mixed.with_alpha(255)
        } else {
            Color::CLEAR
        }
    })
}

fn shadow(model: &Model) -> Image {
    // Shorter than the sun would cast it, to stay near its own hex.
    let fall = VIEW * vec3(0.4, -0.1, 0.0);
    let cast = Mat3::from_cols(
        VIEW.x_axis.with_z(0.0),
        VIEW.y_axis.with_z(0.0),
        fall.with_z(1.0),
    );
    let hits = Hits::new(model, cast);
    hits.image(|rays| {
        let covered = rays.into_iter().filter_map(|ray| hits.get(ray)).count();
        NIGHT.with_alpha((SHADOW * covered as u32 / 4) as u8)
    })
}

#[derive(Clone, Copy)]
struct Hit<'a> {
    part: &'a Part,
    nearness: f32,
    point: Vec3,
    /// In the part's own space.
    normal: Vec3,
}

/// The nearest surface above the ground along each ray.
struct Hits<'a> {
    /// In pixels.
    corner: IVec2,
    size: IVec2,
    hits: Vec<Option<Hit<'a>>>,
}

impl<'a> Hits<'a> {
    fn new(model: &'a Model, view: Mat3) -> Self {
        let view = Affine3A::from_mat3(view);
        let extent = |part: &Part| {
            let seen = view * part.place;
            let (middle, reach) = (Vec3::from(seen.translation), seen.matrix3.abs() * Vec3::ONE);
            (
                (middle - reach).truncate().floor().as_ivec2(),
                (middle + reach).truncate().ceil().as_ivec2(),
            )
        };
        let extents = model.parts.iter().map(extent);
        let (least, most) = extents
            .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
            .unwrap_or_default();
        let (corner, size) = (least - 1, most - least + 2);
        let mut hits: Vec<Option<Hit>> = vec![None; (size * RAYS).element_product() as usize];
        for part in &model.parts {
            let into_part = (view * part.place).inverse();
            let way = into_part.transform_vector3(-Vec3::Z);
            let (from, to) = extent(part);
            let across = |y| (from.x * RAYS..to.x * RAYS).map(move |x| ivec2(x, y));
            for ray in (from.y * RAYS..to.y * RAYS).flat_map(across) {
                let start =
                    into_part.transform_point3(((ray.as_vec2() + 0.5) / RAYS as f32).extend(0.0));
                let Some((distance, normal)) = part.shape.meet(start, way) else {
                    continue;
                };
                let point = part.place.transform_point3(start + way * distance);
                let at = ray - corner * RAYS;
                let slot = &mut hits[(at.y * size.x * RAYS + at.x) as usize];
                if point.z >= 0.0 && slot.is_none_or(|it| it.nearness < 0.01 - distance) {
                    *slot = Some(Hit {
                        part,
                        nearness: -distance,
                        point,
                        normal,
                    });
                }
            }
        }
        Self { corner, size, hits }
    }

    fn get(&self, ray: IVec2) -> Option<&Hit<'a>> {
        self.hits
            .get(usize::try_from(ray.y * self.size.x * RAYS + ray.x).ok()?)?
            .as_ref()
    }

    fn image(&self, color: impl Fn([IVec2; 4]) -> Color) -> Image {
        let rays = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE];
        let pixel = |x, y| color(rays.map(|ray| ivec2(x, y) * RAYS + ray));
        Image::new(
            Canvas::from_fn(self.size.x as u32, self.size.y as u32, pixel),
            self.corner,
        )
    }
}

impl Shape {
    /// How far along a line it is first met, and the normal there.
    fn meet(&self, start: Vec3, way: Vec3) -> Option<(f32, Vec3)> {
        match self {
            Self::Ball => {
                let near = first_root(way.dot(way), start.dot(way), start.dot(start) - 1.0)?;
                Some((near, start + way * near))
            }
            Self::Round(top) => meet_round(*top, start, way),
            Self::Faceted(planes) => {
                let (mut entry, mut exit) = ((f32::MIN, Vec3::Z), f32::MAX);
                for &(normal, distance) in planes {
                    let closing = normal.dot(way);
                    let at = (distance - normal.dot(start)) / closing;
                    if closing.is_sign_positive() {
                        exit = exit.min(at);
                    } else if at > entry.0 {
                        entry = (at, normal);
                    }
                }
                (entry.0 <= exit).then_some(entry)
            }
        }
    }
}

fn meet_round(top: f32, start: Vec3, way: Vec3) -> Option<(f32, Vec3)> {
    let slope = (top - 1.0) / 2.0;
    let radius = |z: f32| 1.0 + slope * (z + 1.0);
    let end = -way.z.signum();
    let to_end = (end - start.z) / way.z;
    if (start + way * to_end).truncate().length() <= radius(end) {
        return Some((to_end, Vec3::Z * end));
    }
    let (from, along) = (start.truncate(), way.truncate());
    let (first, growth) = (radius(start.z), slope * way.z);
    let near = first_root(
        along.dot(along) - growth * growth,
        from.dot(along) - first * growth,
        from.dot(from) - first * first,
    )?;
    let point = start + way * near;
    (point.z.abs() <= 1.0).then(|| (near, point.with_z(-slope * radius(point.z))))
}

/// Where `a t² + 2 b t + c` falls through zero.
fn first_root(a: f32, b: f32, c: f32) -> Option<f32> {
    let square = b * b - a * c;
    (square >= 0.0).then(|| (-b - square.sqrt()) / a)
}
