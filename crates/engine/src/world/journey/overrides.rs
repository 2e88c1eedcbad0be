//! Settings that scripts change, mostly through sfall's functions.

use super::{Happening, Journey};
use crate::time::Ticks;
use crate::world::{AreaId, Atlas, MapId, Square};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use wayworn_formats::hex::Elevation;

const MAX_TIME_SCALE: f32 = 1000.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Overrides {
    forced: Option<Forced>,
    /// By the file name of the scene's map.
    scenes_seen: BTreeSet<String>,
    /// In thousandths.
    time_scale: Option<u32>,
    no_detection: bool,
    no_area_names: bool,
    /// By `x,y`.
    terrain_names: BTreeMap<String, String>,
    area_titles: BTreeMap<Arc<str>, String>,
    /// By the file name of the map, then by elevation.
    can_rest: BTreeMap<String, [Option<bool>; 3]>,
    music: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Forced {
    map: String,
    leaves_vehicle: bool,
    locked: bool,
}

fn square_key(square: Square) -> String {
    format!("{},{}", square.x, square.y)
}

impl Journey {
    fn overrides_mut(&mut self) -> &mut Overrides {
        Arc::make_mut(&mut self.overrides)
    }

    /// `force_encounter_with_flags`: the next check is this map. Flag 1 keeps the
    /// vehicle off the map, and flag 2 ignores further calls until it has happened.
    pub fn force_encounter(&mut self, atlas: &Atlas, map: MapId, flags: u32) {
        if !self.overrides.forced.as_ref().is_some_and(|it| it.locked) {
            self.overrides_mut().forced = Some(Forced {
                map: atlas[map].file_name.clone(),
                leaves_vehicle: flags & 1 != 0,
                locked: flags & 2 != 0,
            });
        }
    }

    /// The one-off scene or forced encounter that takes the place of a check, if one is due.
    pub(super) fn take_scene(&mut self, atlas: &Atlas, now: Ticks) -> Option<Happening> {
        let is_unseen = |map: &MapId| !self.overrides.scenes_seen.contains(&atlas[*map].file_name);
        let due = atlas
            .rules
            .scenes
            .iter()
            .filter(|scene| now.days() > scene.after_days);
        let (map, leaves_vehicle) = if let Some(map) = due.map(|scene| scene.map).find(is_unseen) {
            self.overrides_mut()
                .scenes_seen
                .insert(atlas[map].file_name.clone());
            (map, false)
        } else {
            let forced = self.overrides.forced.clone()?;
            self.overrides_mut().forced = None;
            (atlas.map_named(&forced.map)?, forced.leaves_vehicle)
        };
        if !leaves_vehicle {
            self.bring_vehicle_to(atlas, Some(map));
        }
        let map = atlas[map].file_name.clone();
        Some(Happening::Scene { map })
    }

    /// `set_map_time_multi`.
    pub fn set_time_scale(&mut self, scale: f32) {
        self.overrides_mut().time_scale = Some((scale.min(MAX_TIME_SCALE) * 1000.0).round() as u32);
    }

    pub(super) fn scale_time(&self, time: Ticks) -> Ticks {
        Ticks((time * self.overrides.time_scale.unwrap_or(1000).into()).0 / 1000)
    }

    pub fn detects_encounters(&self) -> bool {
        !self.overrides.no_detection
    }

    /// `encounter_detection`.
    pub fn set_detects_encounters(&mut self, detects: bool) {
        self.overrides_mut().no_detection = !detects;
    }

    pub fn shows_area_names(&self) -> bool {
        !self.overrides.no_area_names
    }

    /// The opposite of `remove_wm_town_names`.
    pub fn set_shows_area_names(&mut self, shows: bool) {
        self.overrides_mut().no_area_names = !shows;
    }

    /// The name that a script has given a square's terrain.
    pub fn renamed_terrain(&self, square: Square) -> Option<&str> {
        Some(self.overrides.terrain_names.get(&square_key(square))?)
    }

    /// `set_terrain_name`.
    pub fn set_terrain_name(&mut self, square: Square, name: String) {
        self.overrides_mut()
            .terrain_names
            .insert(square_key(square), name);
    }

    /// The text that a script has given an area.
    pub fn area_title(&self, atlas: &Atlas, area: AreaId) -> Option<&str> {
        Some(self.overrides.area_titles.get(&atlas[area].save_key)?)
    }

    /// `set_town_title`.
    pub fn set_area_title(&mut self, atlas: &Atlas, area: AreaId, title: String) {
        self.overrides_mut()
            .area_titles
            .insert(atlas[area].save_key.clone(), title);
    }

    pub fn can_rest(&self, atlas: &Atlas, map: MapId, elevation: Elevation) -> bool {
        let listed = atlas[map].can_rest_here[elevation.index()];
        self.rest_override(atlas, map, elevation).unwrap_or(listed)
    }

    /// `get_can_rest_on_map`: only what a script has set.
    pub fn rest_override(&self, atlas: &Atlas, map: MapId, elevation: Elevation) -> Option<bool> {
        self.overrides.can_rest.get(&atlas[map].file_name)?[elevation.index()]
    }

    /// `set_can_rest_on_map`; `None` is every elevation.
    pub fn set_can_rest(
        &mut self,
        atlas: &Atlas,
        map: MapId,
        elevation: Option<Elevation>,
        can_rest: bool,
    ) {
        let settings = self
            .overrides_mut()
            .can_rest
            .entry(atlas[map].file_name.clone());
        for (level, setting) in Elevation::ALL.into_iter().zip(settings.or_default()) {
            if elevation.is_none_or(|elevation| elevation == level) {
                *setting = Some(can_rest);
            }
        }
    }

    /// The music that a script has given a map, which is known by its file's name.
    pub fn changed_music(&self, map: &str) -> Option<&str> {
        self.overrides.music.get(map).map(String::as_str)
    }

    /// `set_map_music`.
    pub fn set_music(&mut self, map: &str, music: &str) {
        self.overrides_mut().music.insert(map.into(), music.into());
    }
}
