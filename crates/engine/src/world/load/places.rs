//! Building the maps and the areas.

use super::{Builder, NameKind};
use crate::time::Ticks;
use crate::world::atlas::extent;
use crate::world::{Area, AreaId, AreaSize, Entrance, MapId, MapInfo, Point, SQUARE_SIDE, Square};
use wayworn_formats::Problem;
use wayworn_formats::text::folded;
use wayworn_formats::world::{self as written, DrawnWorld, MAX_SIDE, Name, Reference, Upgrade};

/// CITY.TXT counts from the corner of Fallout's window, and the map begins here in it.
const WINDOW_MARGIN: Point = Point::new(22, 21);
/// Where a mod's maps are unknown, so are their numbers: stand-ins take ones that no script uses.
const FIRST_UNKNOWN_MAP: u32 = 100_000;

pub(super) fn square([x, y]: [usize; 2]) -> Square {
    Square::new(x as i32, y as i32)
}

impl Builder<'_> {
    pub(super) fn add_listed_maps(&mut self, maps: Vec<MapInfo>) {
        let stems = maps.iter().map(|map| &map.file_name).enumerate();
        let lookup_names = maps.iter().map(|map| &map.lookup_name.text).enumerate();
        for (place, name) in stems.chain(lookup_names) {
            self.atlas
                .map_names
                .entry(folded(name))
                .or_insert(MapId(place));
        }
        self.saved_is_open = vec![false; maps.len()];
        self.atlas.maps = maps;
    }

    pub(super) fn add_map(&mut self, name: &Name) -> MapId {
        let next = MapId(self.atlas.maps.len());
        let map = *self
            .atlas
            .map_names
            .entry(folded(&name.text))
            .or_insert(next);
        if map == next {
            let first = if self.pass.is_some() {
                FIRST_UNKNOWN_MAP
            } else {
                0
            };
            self.atlas
                .maps
                .push(MapInfo::named(name.clone(), first + next.0 as u32));
            self.saved_is_open.push(true);
        }
        map
    }

    fn map(&mut self, name: &Name) -> Option<MapId> {
        if !self.maps_are_complete {
            return Some(self.add_map(name));
        }
        let map = self.atlas.map_named(&name.text);
        if map.is_none() {
            let known = |it: &Self| {
                it.atlas
                    .maps
                    .iter()
                    .map(|it| it.lookup_name.text.clone())
                    .collect()
            };
            self.unknown(name, "map", known);
        }
        map
    }

    /// A map for chance meetings, which starts afresh each time unless something says otherwise.
    pub(super) fn random_map(&mut self, name: &Name) -> Option<MapId> {
        let map = self.map(name)?;
        self.atlas.maps[map.0].saved &= !self.saved_is_open[map.0];
        Some(map)
    }

    /// A map that belongs to a place.
    pub(super) fn lasting_map(&mut self, name: &Name) -> Option<MapId> {
        let map = self.map(name)?;
        self.atlas.maps[map.0].saved |= std::mem::take(&mut self.saved_is_open[map.0]);
        Some(map)
    }

    pub(super) fn add_listed_area(&mut self, area: written::Area) {
        let extent = extent(area.size);
        let offset = Point::new(
            extent.x / 2 - WINDOW_MARGIN.x,
            extent.y / 2 - WINDOW_MARGIN.y,
        );
        let limit = MAX_SIDE as i32 * SQUARE_SIDE;
        let [x, y] = area
            .position
            .map(|coordinate| coordinate.clamp(-limit, limit));
        let added = self.add_area(
            &area.name,
            Point::new(x + offset.x, y + offset.y),
            &area.entrances,
        );
        added.number = area.number;
        added.name_message = area.number.checked_add(1500);
        (added.size, added.centre_offset) = (area.size, offset);
        (added.shown, added.locked, added.art) = (area.shown, area.locked, area.art);
        for entrance in &mut added.entrances {
            entrance.is_listed = entrance.spot.is_some();
        }
    }

    fn add_area(
        &mut self,
        name: &Name,
        centre: Point,
        entrances: &[written::Entrance],
    ) -> &mut Area {
        let place = self.atlas.areas.len();
        let mut key = name.text.to_lowercase();
        if let Some(first) = self.atlas.area_named(&key) {
            let since = self.atlas.areas[first.0..].iter();
            let twins = since.filter(|other| other.name.eq_ignore_ascii_case(&name.text));
            key = format!("{key} #{}", twins.count() + 1);
        }
        self.atlas.area_names.insert(folded(&key), AreaId(place));
        let mut ways = Vec::new();
        for entrance in entrances {
            let way = self.entrance(entrance, &key, &ways);
            ways.extend(way);
        }
        self.atlas.areas.push_mut(Area {
            number: place as u32,
            name: name.text.clone(),
            name_message: None,
            line: name.line,
            kind: None,
            marker_art: None,
            centre,
            size: AreaSize::default(),
            shown: true,
            known: false,
            locked: false,
            art: None,
            entrances: ways,
            centre_offset: Point::default(),
            save_key: key.into(),
        })
    }

    fn entrance(
        &mut self,
        written: &written::Entrance,
        area: &str,
        earlier: &[Entrance],
    ) -> Option<Entrance> {
        let map = self.lasting_map(&written.map)?;
        let twins = earlier.iter().filter(|other| other.map == map).count();
        Some(Entrance {
            map,
            label: written
                .label
                .clone()
                .unwrap_or_else(|| written.map.text.clone()),
            open: written.open,
            spot: written.spot,
            is_listed: true,
            entry: written.entry.clone(),
            elevation: written.elevation,
            hex: written.hex,
            facing: written.facing,
            save_key: format!("{area}/{}/{twins}", self.atlas[map].file_name).into(),
        })
    }

    pub(super) fn add_drawn_places(&mut self, world: &DrawnWorld) {
        for area in &world.areas {
            let added = self.add_area(&area.name, square(area.square).centre(), &area.entrances);
            (added.size, added.kind) = (area.size, area.kind.clone());
            added.marker_art = area.art.clone();
            (added.shown, added.known) = (!area.hidden, area.known);
        }
        for settings in &world.maps {
            let Some(MapId(place)) = self.map(&settings.name) else {
                continue;
            };
            let map = &mut self.atlas.maps[place];
            map.saved = settings.saved.unwrap_or(map.saved);
            map.can_rest_here = [settings.can_rest_here; 3];
            map.start_points.clone_from(&settings.start_points);
        }
        self.atlas.start = square(world.start.square).centre();
        if !self.atlas.is_passable(self.atlas.start) {
            self.mistake(Problem::at_line(
                world.start.line,
                "the start is on impassable ground",
            ));
        }
        let pass_time = world.hours_per_square * Ticks::HOUR.0 as f64 / f64::from(SQUARE_SIDE);
        self.atlas.rules.pass_time = Ticks(pass_time.round() as u64);
        self.atlas
            .rules
            .set_squares_per_check(world.squares_per_check);
        self.atlas.rules.further_sight = world.sight - 1;
        if let Some(Name { text, line }) = &world.money {
            self.atlas.rules.money = self.pid(&Reference::parse(text), *line);
        }
        if let Some(vehicle) = &world.vehicle {
            self.set_vehicle(vehicle);
        }
    }

    fn set_vehicle(&mut self, written: &written::Vehicle) {
        let upgrade = |upgrade: &Upgrade| {
            let Name { text, line } = &upgrade.global;
            Some(Upgrade {
                global: self.resolve(NameKind::Global, &Reference::parse(text), *line)?,
                extra_speed: upgrade.extra_speed,
                fuel_percent: upgrade.fuel_percent,
            })
        };
        let upgrades = written.upgrades.iter().filter_map(upgrade).collect();
        let parked = written.parked.as_ref().and_then(|name| self.area_id(name));
        let vehicle = &mut self.atlas.rules.vehicle;
        vehicle.name.clone_from(&written.name);
        vehicle.art.clone_from(&written.art);
        (vehicle.speed, vehicle.upgrades, vehicle.parked) = (written.speed, upgrades, parked);
        match written.range {
            Some(squares) => vehicle.tank = squares * SQUARE_SIDE * vehicle.burn / vehicle.speed,
            None => vehicle.burn = 0,
        }
    }

    fn area_id(&mut self, name: &Name) -> Option<AreaId> {
        let area = self.atlas.area_named(&name.text);
        if area.is_none() {
            self.unknown(name, "area", |it| {
                it.atlas.areas.iter().map(|it| it.name.clone()).collect()
            });
        }
        area
    }
}
