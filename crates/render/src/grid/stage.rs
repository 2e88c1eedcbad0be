//! The cells around a camera, with their art looked up once a frame.

use super::art::{Art, Backdrop, Texture, hash};
use std::sync::Arc;
use wayworn_grid::{Direction, Look, Point, Prop, Scene};

/// How many cells from the camera a view reaches.
pub(super) const REACH: i32 = 14;
const SPAN: i32 = 2 * REACH + 3;

/// One wall in so many carries a torch.
const TORCH_RARITY: u32 = 6;

pub(super) struct Tile {
    pub backdrop: Arc<Backdrop>,
    /// The art on each side, and whether it hides all that is beyond.
    pub faces: [Option<(Arc<Texture>, bool)>; 4],
    pub prop: Option<(Prop, Arc<Texture>)>,
    /// The sides whose walls shade the floor.
    pub walled: [bool; 4],
}

pub(super) struct Stage<'a> {
    scene: Scene<'a>,
    art: &'a mut Art,
    centre: Point,
    tiles: Vec<Option<Tile>>,
}

impl<'a> Stage<'a> {
    pub fn new(scene: Scene<'a>, art: &'a mut Art, centre: Point) -> Self {
        Self {
            scene,
            art,
            centre,
            tiles: (0..SPAN * SPAN).map(|_| None).collect(),
        }
    }

    /// Makes ready the tile of a cell within reach, and says whether it hides what is beyond a side.
    pub fn prepare(&mut self, cell: Point, side: Direction) -> bool {
        let index = self.index(cell);
        let tile = self.tiles[index].get_or_insert_with(|| tile(self.scene, self.art, cell));
        tile.faces[side as usize]
            .as_ref()
            .is_some_and(|(_, is_solid)| *is_solid)
    }

    pub fn tile(&self, cell: Point) -> Option<&Tile> {
        self.tiles[self.index(cell)].as_ref()
    }

    fn index(&self, cell: Point) -> usize {
        ((cell.y - self.centre.y + SPAN / 2) * SPAN + cell.x - self.centre.x + SPAN / 2) as usize
    }
}

/// Paints the art of every cell that is a short walk from view.
pub(super) fn paint_ahead(scene: Scene, art: &mut Art, centre: Point) {
    let near = -2 * REACH..=2 * REACH;
    for dy in near.clone() {
        for dx in near.clone() {
            tile(scene, art, Point::new(centre.x + dx, centre.y + dy));
        }
    }
}

fn tile(scene: Scene, art: &mut Art, cell: Point) -> Tile {
    let map = scene.map;
    let Some(at) = map.locate(cell) else {
        // The ground of the border runs on, empty, to the horizon.
        let nearest = Point::new(
            cell.x.clamp(0, map.width() - 1),
            cell.y.clamp(0, map.height() - 1),
        );
        return Tile {
            backdrop: art.backdrop(&map[map[nearest].backdrop]),
            faces: Default::default(),
            prop: None,
            walled: [false; 4],
        };
    };
    let backdrop = art.backdrop(&map[map[at].backdrop]);
    let looks = Direction::ALL.map(|facing| scene.look(at.facing(facing)));
    let faces = Direction::ALL.map(|facing| {
        let look = Some(looks[facing as usize])
            .filter(|look| !matches!(look, Look::Nothing | Look::Barrier))?;
        let torch =
            !backdrop.is_daylit && hash(at.x, at.y, facing as u32).is_multiple_of(TORCH_RARITY);
        Some((
            art.wall(&map[map[at.facing(facing)].art], look, torch),
            !look.is_clear(),
        ))
    });
    let prop = scene.prop(at).map(|prop| (prop, art.prop(prop)));
    Tile {
        backdrop,
        faces,
        prop,
        walled: looks.map(|look| !look.is_clear()),
    }
}
