//! Which sections and lines Fallout reads at all.

use super::{FindingKind, Pass, starts_with};
use rustc_hash::{FxHashMap, FxHashSet};
use wayworn_formats::world::{Ini, Key, Section};

const MAX_LINE: usize = 255;
const MAX_ENTRIES: usize = 40;
const MAX_MEMBERS: usize = 10;
const MAX_TERRAIN_MAPS: usize = 20;
const MAX_ENTRANCES: usize = 10;
const MAX_START_POINTS: usize = 15;

/// Names that Fallout makes by counting from 0: a prefix and its least number of digits.
#[derive(Clone, Copy)]
struct Series(&'static str, usize);

impl Series {
    fn name(self, number: usize) -> String {
        format!("{}{number:0width$}", self.0, width = self.1)
    }

    /// The number of each lower-case name in the unbroken run from 0, and the name that ends it.
    fn run<'a>(self, names: impl Iterator<Item = &'a str>) -> (FxHashMap<String, usize>, String) {
        let mut present = FxHashSet::from_iter(names.map(str::to_ascii_lowercase));
        let mut numbers = FxHashMap::default();
        loop {
            let name = self.name(numbers.len());
            match present.take(&name.to_ascii_lowercase()) {
                Some(found) => numbers.insert(found, numbers.len()),
                None => return (numbers, name),
            };
        }
    }
}

impl Pass {
    /// Joins sections of one name, keeps the last of each key, and cuts long lines.
    pub fn start_file(&mut self, path: &str, ini: &mut Ini) {
        path.clone_into(&mut self.path);
        let mut places = FxHashMap::default();
        for section in std::mem::take(&mut ini.sections) {
            let place = *places
                .entry(section.name.to_ascii_lowercase())
                .or_insert(ini.sections.len());
            let Some(first) = ini.sections.get_mut(place) else {
                ini.sections.push(section);
                continue;
            };
            let message = format!(
                "[{}] is joined to the one on line {}",
                section.name, first.line
            );
            self.report(FindingKind::Duplicate, section.line, message);
            first.keys.extend(section.keys);
        }
        for section in &mut ini.sections {
            self.drop_overridden(&mut section.keys);
            section
                .keys
                .iter_mut()
                .for_each(|key| self.cut_long_line(key));
        }
    }

    fn drop_overridden(&mut self, keys: &mut Vec<Key>) {
        let names = Vec::from_iter(keys.iter().map(|key| key.name.to_ascii_lowercase()));
        let last_lines = FxHashMap::from_iter(names.iter().zip(keys.iter().map(|key| key.line)));
        let mut last_lines = names.iter().map(|name| last_lines[name]);
        keys.retain(|key| {
            let last = last_lines.next().unwrap_or(key.line);
            if last != key.line {
                let message = format!("`{}` is replaced by the one on line {last}", key.name);
                self.report(FindingKind::Duplicate, key.line, message);
            }
            last == key.line
        });
    }

    fn cut_long_line(&mut self, key: &mut Key) {
        let room = MAX_LINE.saturating_sub(key.value_offset);
        let (read, lost) = key.value.split_at(key.value.floor_char_boundary(room));
        if !lost.is_empty() {
            let message = format!("a line holds {MAX_LINE} bytes, so `{lost}` is lost");
            self.report(FindingKind::OverLimit, key.line, message);
            key.value = read.trim_end();
        }
    }

    pub fn map_lines(&mut self, ini: &mut Ini) {
        self.sections(ini, Series("Map ", 3), "lookup_name");
        self.keys_of_all(ini, Series("random_start_point_", 1), MAX_START_POINTS);
    }

    pub fn area_lines(&mut self, ini: &mut Ini) {
        self.sections(ini, Series("Area ", 2), "townmap_art_idx");
        self.keys_of_all(ini, Series("entrance_", 1), MAX_ENTRANCES);
    }

    fn keys_of_all(&mut self, ini: &mut Ini, series: Series, limit: usize) {
        for section in &mut ini.sections {
            self.keys(
                section,
                series,
                |key| starts_with(key.name, series.0),
                limit,
            );
        }
    }

    pub fn worldmap_lines(&mut self, ini: &mut Ini) {
        self.sections(ini, Series("Encounter Table ", 1), "lookup_name");
        self.sections(ini, Series("Tile ", 1), "art_idx");
        ini.sections.retain_mut(|section| {
            if section.number("Encounter Table").is_some() {
                let is_entry = |key: &Key| !key.is("lookup_name") && !key.is("maps");
                self.unbounded_keys(section, Series("enc_", 2), is_entry, MAX_ENTRIES);
            } else if let Some(label) = section.label("Encounter") {
                let is_member = |key: &Key| !key.is("position") && !key.is("team_num");
                self.unbounded_keys(section, Series("type_", 2), is_member, MAX_MEMBERS);
                return self.is_found_by(section, &format!("Encounter: {label}"), "type_00");
            } else if let Some(label) = section.label("Random Maps") {
                self.keys(section, Series("map_", 2), |_| true, MAX_TERRAIN_MAPS);
                return self.is_found_by(section, &format!("Random Maps: {label}"), "map_00");
            }
            true
        });
    }

    fn is_found_by(&mut self, section: &Section, name: &str, key: &str) -> bool {
        let is_found = section.name.eq_ignore_ascii_case(name) && section.get(key).is_some();
        if !is_found {
            let cause = format!("Fallout looks for `{key}` under [{name}]");
            self.never_loaded(section, &cause);
        }
        is_found
    }

    fn never_loaded(&mut self, section: &Section, cause: &str) {
        let message = format!("[{}] is never loaded: {cause}", section.name);
        self.report(FindingKind::NeverLoaded, section.line, message);
    }

    /// Keeps the sections of a series up to the first that is missing or lacks `key`.
    fn sections(&mut self, ini: &mut Ini, series: Series, key: &str) {
        let complete = ini
            .sections
            .iter()
            .filter(|section| section.get(key).is_some());
        let (numbers, missing) = series.run(complete.map(|section| section.name));
        let is_lost = |section: &mut Section| {
            starts_with(section.name, series.0.trim_end())
                && !section.name.eq_ignore_ascii_case("Tile Data")
                && !numbers.contains_key(&section.name.to_ascii_lowercase())
        };
        let cause = format!("Fallout stops when it finds no [{missing}] with `{key}`");
        for section in ini.sections.extract_if(.., is_lost) {
            self.never_loaded(&section, &cause);
        }
    }

    /// Keeps the keys of a series up to its first gap, and no more than `limit`, in order.
    fn keys(
        &mut self,
        section: &mut Section,
        series: Series,
        belongs: impl Fn(&Key) -> bool,
        limit: usize,
    ) {
        let (numbers, missing) = series.run(section.keys.iter().map(|key| key.name));
        let number = |key: &Key| numbers.get(&key.name.to_ascii_lowercase()).copied();
        section.keys.retain(|key| {
            let (kind, cause) = match number(key) {
                None if belongs(key) => (FindingKind::NeverLoaded, format!("has no `{missing}`")),
                Some(number) if number >= limit => {
                    (FindingKind::OverLimit, format!("has room for {limit}"))
                }
                _ => return true,
            };
            let (name, section) = (key.name, section.name);
            let message = format!("`{name}` is never loaded, because [{section}] {cause}");
            self.report(kind, key.line, message);
            false
        });
        section.keys.sort_by_cached_key(number);
    }

    /// For a series whose overflow is a crash, which is reported and not copied.
    fn unbounded_keys(
        &mut self,
        section: &mut Section,
        series: Series,
        belongs: impl Fn(&Key) -> bool,
        limit: usize,
    ) {
        self.keys(section, series, belongs, usize::MAX);
        if let Some(key) = section.get(&series.name(limit)) {
            let name = section.name;
            let message =
                format!("[{name}] has more than the {limit} lines that unpatched Fallout can load");
            self.report(FindingKind::OverLimit, key.line, message);
        }
    }
}
