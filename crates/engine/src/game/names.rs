//! The names of a project's scripts, maps, items, critters and variables, and the numbers
//! by which scripts know them.
//!
//! A mod numbers things by their lines in its lists. A Wayworn game's numbers come from the
//! names themselves, so that adding something renumbers nothing, and old saves stay true.

use super::catalogue::Texts;
use super::manifest::{Manifest, Settings};
use super::{MONEY, MapName, Project, ScriptId};
use crate::object::Team;
use crate::unknown_name;
use crate::world::NameKind;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;
use wayworn_formats::Problem;
use wayworn_formats::files::{SearchPath, is_template};
use wayworn_formats::lists::{parse_gam, parse_scripts_lst};
use wayworn_formats::proto::{ObjectKind, Pid};
use wayworn_formats::text::{CodePage, folded};

/// The endings of map files.
pub(super) const MAP_KINDS: [&str; 3] = ["hex", "grid", "map"];
/// Numbers from names stay clear of those that Fallout's engine gives a meaning.
const RESERVED_NUMBERS: u32 = 0x1000;

/// Every key is in lower case.
pub(super) struct Names {
    pub scripts: BTreeMap<String, ScriptId>,
    pub script_names: BTreeMap<ScriptId, String>,
    pub prototypes: BTreeMap<String, Pid>,
    pub teams: BTreeSet<String>,
    pub maps: BTreeSet<MapName>,
    pub globals: Vec<(String, i32)>,
    /// The first place in `globals` of each name, without `gvar_`.
    global_places: BTreeMap<String, usize>,
    prototype_names: BTreeMap<Pid, String>,
    is_mod: bool,
    files: SearchPath,
    source_folder: String,
    sources: OnceLock<BTreeMap<String, String>>,
}

impl Names {
    pub fn gather(
        project: &Project,
        manifest: &Settings<Manifest>,
        texts: &Texts,
    ) -> Result<Self, Problem> {
        let files = &project.files;
        let map_files = files.list("maps");
        let maps = map_files
            .iter()
            .filter_map(|path| MAP_KINDS.iter().find_map(|kind| stem(path, kind)));
        let teams = texts
            .critters
            .value
            .values()
            .filter_map(|critter| critter.team.as_ref());
        let mut names = Self {
            scripts: BTreeMap::new(),
            script_names: BTreeMap::new(),
            prototypes: BTreeMap::from([("money".to_owned(), MONEY)]),
            teams: teams.map(|team| team.to_lowercase()).collect(),
            maps: maps.map(MapName::new).collect(),
            globals: Vec::new(),
            global_places: BTreeMap::new(),
            prototype_names: BTreeMap::new(),
            is_mod: project.is_mod,
            files: files.clone(),
            source_folder: project.sources.clone(),
            sources: OnceLock::new(),
        };
        if project.is_mod {
            names.read_lists()?;
        } else {
            names.number_scripts()?;
        }
        for (name, value) in &manifest.value.globals {
            let name = manifest.check(name, |name| {
                identifier(name, names.global_place(name).is_some())
            })?;
            names.add_global(name, *value);
        }
        for name in texts
            .items
            .value
            .keys()
            .filter(|name| !name.get_ref().eq_ignore_ascii_case("money"))
        {
            texts
                .items
                .check(name, |name| names.add_prototype(ObjectKind::Item, name))?;
        }
        for name in texts.critters.value.keys() {
            texts
                .critters
                .check(name, |name| names.add_prototype(ObjectKind::Critter, name))?;
        }
        Ok(names)
    }

    fn read_lists(&mut self) -> Result<(), Problem> {
        let read = |path: &str| -> Result<String, Problem> {
            let bytes = self.files.read_optional(path)?.unwrap_or_default();
            Ok(CodePage::WESTERN.decode(&bytes).into_owned())
        };
        let (scripts, globals) = (read("scripts/scripts.lst")?, read("data/vault13.gam")?);
        for entry in parse_scripts_lst(&scripts)
            .into_iter()
            .filter(|entry| !entry.name.is_empty())
        {
            self.add_script(entry.name, ScriptId(entry.line as i32));
        }
        for variable in parse_gam(&globals) {
            self.add_global(variable.name, variable.value);
        }
        Ok(())
    }

    fn number_scripts(&mut self) -> Result<(), Problem> {
        let mut paths = BTreeMap::new();
        for path in self.files.list_recursive(&self.source_folder) {
            let Some(name) = stem(&path, "ssl").map(str::to_owned) else {
                continue;
            };
            let id = ScriptId::from_name(&name);
            if let Some(other) = paths.insert(id, self.files.display(&path)) {
                let cause = format!("its name is too like that of {other}; rename one of them");
                return Err(Problem::new(cause).in_file(self.files.display(&path)));
            }
            self.add_script(name, id);
        }
        Ok(())
    }

    fn add_script(&mut self, name: String, id: ScriptId) {
        self.scripts.entry(name.clone()).or_insert(id);
        self.script_names.insert(id, name);
    }

    fn add_global(&mut self, name: String, value: i32) {
        let key = without_prefix(&name).to_ascii_lowercase();
        self.global_places.entry(key).or_insert(self.globals.len());
        self.globals.push((name, value));
    }

    fn global_place(&self, name: &str) -> Option<usize> {
        let key = without_prefix(name).to_ascii_lowercase();
        self.global_places.get(&key).copied()
    }

    fn add_prototype(&mut self, kind: ObjectKind, name: &str) -> Result<(), String> {
        let name = identifier(name, self.prototypes.contains_key(&name.to_lowercase()))?;
        let pid = Pid::new(kind, number(&name));
        if let Some(other) = self.prototype_names.insert(pid, name.clone()) {
            return Err(format!(
                "`{name}` and `{other}` happen to get the same number; rename one of them"
            ));
        }
        self.prototypes.insert(name, pid);
        Ok(())
    }

    /// The source file of each script, by name. Of two with one name, the shallower counts.
    pub fn sources(&self) -> &BTreeMap<String, String> {
        self.sources.get_or_init(|| {
            let mut paths = self.files.list_recursive(&self.source_folder);
            paths.retain(|path| !(self.is_mod && is_template(path.as_ref())));
            paths.sort_by_key(|path| std::cmp::Reverse(path.matches('/').count()));
            paths
                .into_iter()
                .filter_map(|path| Some((stem(&path, "ssl")?.to_owned(), path)))
                .collect()
        })
    }

    pub fn script_named(&self, name: &str) -> Result<ScriptId, String> {
        let key = folded(name);
        let key = stem(&key, "ssl").or(stem(&key, "int")).unwrap_or(&key);
        let unlisted = || {
            self.sources()
                .contains_key(key)
                .then(|| ScriptId::from_name(key))
        };
        let known = || self.scripts.keys().map(String::as_str);
        self.scripts
            .get(key)
            .copied()
            .or_else(unlisted)
            .ok_or_else(|| unknown_name("script", name, known()))
    }

    pub fn prototype_named(&self, name: &str) -> Result<Pid, String> {
        let found = self
            .prototypes
            .get(&name.to_lowercase())
            .copied()
            .or(name.parse().ok().map(Pid));
        found.ok_or_else(|| {
            unknown_name(
                "item or critter",
                name,
                self.prototypes.keys().map(String::as_str),
            )
        })
    }

    /// Like [`Names::prototype_named`], for one kind only.
    pub fn named_of_kind(&self, kind: ObjectKind, name: &str) -> Result<Pid, String> {
        let what = if kind == ObjectKind::Item {
            "item"
        } else {
            "critter"
        };
        let known = self
            .prototypes
            .iter()
            .filter(|(_, pid)| pid.kind() == Some(kind));
        let found = self
            .prototype_named(name)
            .ok()
            .filter(|pid| pid.kind() == Some(kind));
        found.ok_or_else(|| unknown_name(what, name, known.map(|(name, _)| name.as_str())))
    }

    pub fn map_named(&self, name: &str) -> Result<MapName, String> {
        let found = self.maps.get(&MapName::new(name)).cloned();
        found.ok_or_else(|| unknown_name("map", name, self.maps.iter().map(MapName::as_str)))
    }

    pub fn global_named(&self, name: &str) -> Result<usize, String> {
        let known = self.globals.iter().map(|(name, _)| without_prefix(name));
        let found = self.global_place(name);
        found.ok_or_else(|| unknown_name("global variable", without_prefix(name), known))
    }
}

impl crate::world::Names for Names {
    fn prototype(&self, name: &str) -> Option<Pid> {
        self.prototype_named(name).ok()
    }

    fn script(&self, name: &str) -> Option<u32> {
        self.script_named(name).ok().map(|id| id.0.unsigned_abs())
    }

    fn global(&self, name: &str) -> Option<u32> {
        self.global_place(name).map(|index| index as u32)
    }

    fn all(&self, kind: NameKind) -> Vec<String> {
        match kind {
            NameKind::Prototype => self.prototypes.keys().cloned().collect(),
            NameKind::Script => self.scripts.keys().cloned().collect(),
            NameKind::Global => self.globals.iter().map(|(name, _)| name.clone()).collect(),
            NameKind::Map => self.maps.iter().map(MapName::to_string).collect(),
        }
    }
}

impl Team {
    /// The team that a game's files call `name`.
    pub fn named(name: &str) -> Self {
        match name.eq_ignore_ascii_case("player") {
            true => Self::PLAYER,
            false => Self(number(name) as i32),
        }
    }
}

/// The number of a name, which fits the 24 bits of a prototype's index. Saves hold these,
/// so the formula can never change.
pub(super) fn number(name: &str) -> u32 {
    RESERVED_NUMBERS
        + crc32fast::hash(name.to_lowercase().as_bytes()) % (0x100_0000 - RESERVED_NUMBERS)
}

/// The name of a file that ends in `extension`, without its folder.
fn stem<'a>(path: &'a str, extension: &str) -> Option<&'a str> {
    path.rsplit('/')
        .next()?
        .strip_suffix(extension)?
        .strip_suffix('.')
}

fn without_prefix(global: &str) -> &str {
    match global.split_at_checked(5) {
        Some((prefix, rest)) if prefix.eq_ignore_ascii_case("gvar_") => rest,
        _ => global,
    }
}

/// A name in lower case, once it is known to be new and fit to become a macro.
fn identifier(name: &str, is_taken: bool) -> Result<String, String> {
    let is_word = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    match is_word {
        false => Err(format!(
            "scripts cannot spell `{name}`: use letters, digits and `_`, starting with a letter"
        )),
        true if is_taken => Err(format!("the name `{name}` is already taken")),
        true => Ok(name.to_lowercase()),
    }
}
