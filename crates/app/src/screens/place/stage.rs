//! One level of a map as it is shown, which lags behind the game while events are played.

use super::camera::Camera;
use super::cast::Cast;
use super::effects::Effects;
use super::fight::Turns;
use crate::context::Context;
use std::sync::Arc;
use wayworn_engine::game::{Floor, MapName};
use wayworn_engine::object::{ObjectId, Role, Spot};
use wayworn_engine::play::Site;
use wayworn_engine::{Event, Playthrough};
use wayworn_formats::hex::Elevation;
use wayworn_formats::hex_text::Ground;
use wayworn_grid::{Direction, Map, Name, Passage, Pose};
use wayworn_render::hex::{Fixture, Terrain};

pub struct Stage {
    level: (MapName, Elevation),
    /// That of the session, when the cast was last brought up to date.
    pub revision: Option<u64>,
    pub terrain: Arc<Terrain>,
    pub cast: Cast,
    pub effects: Effects,
    pub camera: Camera,
    pub turns: Turns,
}

impl Stage {
    /// The stage for what the session shows, if that is a hex map or a fight. `showing` is the
    /// event that has just been taken from the session.
    pub fn keep_up<'a>(
        kept: &'a mut Option<Self>,
        cx: &Context,
        showing: Option<&Event>,
    ) -> Option<&'a mut Self> {
        let play = cx.session.shown();
        let here = play.site().zip(play.spot_of(ObjectId::PLAYER));
        let Some((site, spot)) = here.filter(|_| super::is_on_hexes(play)) else {
            *kept = None;
            return None;
        };
        kept.take_if(|it| it.level.0 != site.name || it.level.1 != spot.elevation);
        let stage = kept.get_or_insert_with(|| Self {
            level: (site.name.clone(), spot.elevation),
            revision: None,
            terrain: terrain(play, site, spot).into(),
            cast: Cast::new(spot.elevation),
            effects: Effects::default(),
            camera: Camera::default(),
            turns: Turns::default(),
        });
        let revision = Some(cx.session.revision());
        if std::mem::replace(&mut stage.revision, revision) != revision {
            stage.cast.match_up(play);
            stage.turns = Turns::of(play);
            // On arrival there is no earlier state of this map to start from.
            if std::ptr::eq(play, cx.play()) {
                stage
                    .cast
                    .rewind(showing.into_iter().chain(cx.session.unseen()).rev());
            }
        }
        Some(stage)
    }
}

fn terrain(play: &Playthrough, site: &Site, here: Spot) -> Terrain {
    let (plan, level) = (site.plan(), here.elevation.index());
    let fixtures = plan.objects.iter().filter_map(|(spot, blueprint)| {
        let object = &blueprint.object;
        Some(Fixture {
            hex: spot.filter(|it| it.elevation == here.elevation)?.hex,
            pid: object.pid,
            fid: object.art,
            flags: object.flags,
            is_door: object.role == Role::Door,
        })
    });
    let ground = |hex| match play.floor(here.at(hex)) {
        Floor::Void => None,
        Floor::Ground => Some(Ground::Floor),
        Floor::Wall => Some(Ground::Wall),
        Floor::Water => Some(Ground::Water),
    };
    if let Some(drawn) = plan.drawing.as_ref().and_then(|it| it.levels.get(level)) {
        Terrain::drawn(drawn, fixtures.filter(|it| it.is_door).map(|it| it.hex)).with_surroundings()
    } else if let Some((scene, pose)) = play.dungeon().zip(play.pose()) {
        Terrain::uniform(
            "flagstone",
            nearest_wall(scene.map, pose).unwrap_or("stone"),
            ground,
        )
    } else if site.is_stand_in {
        let land = play.terrain_name(play.journey().position().square());
        Terrain::uniform(land.as_deref().unwrap_or("dirt"), "crag", ground).with_surroundings()
    } else {
        Terrain::paved(&plan.levels[level].squares, &fixtures.collect::<Vec<_>>())
    }
}

/// The art of the closest wall that lies straight ahead, behind or to a side, within an arena.
fn nearest_wall(map: &Map, party: Pose) -> Option<&str> {
    const CELLS: usize = 4;
    let wall = |facing| {
        let onward = |side: &Pose| Some(map.beyond(*side)?.facing(facing));
        let sides = std::iter::successors(Some(party.at.facing(facing)), onward);
        let mut faces = sides.take(CELLS).map(|side| map[side]).enumerate();
        faces.find(|(_, face)| face.passage == Passage::Blocked && face.art != Name::NONE)
    };
    let walls = Direction::ALL.into_iter().filter_map(wall);
    let (_, nearest) = walls.min_by_key(|(cells, _)| *cells)?;
    Some(&map[nearest.art])
}

#[cfg(test)]
mod tests {
    use super::*;
    use wayworn_grid::{Face, Point};

    #[test]
    fn an_arena_is_built_of_the_nearest_wall() {
        let mut map = Map::new(5, 5).unwrap();
        let party = Point::new(2, 2).facing(Direction::North);
        assert_eq!(nearest_wall(&map, party), None);
        for (art, side) in [
            ("brick", Point::new(2, 0).facing(Direction::North)),
            ("iron", Point::new(1, 2).facing(Direction::West)),
        ] {
            map[side] = Face {
                art: map.name(art).unwrap(),
                passage: Passage::Blocked,
            };
            assert_eq!(nearest_wall(&map, party), Some(art));
        }
    }
}
