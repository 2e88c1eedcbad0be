//! Scripts, compiled or loaded when first run.

use super::Game;
use crate::script::Handler;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::Arc;
use strum::VariantArray;
use wayworn_formats::Problem;
use wayworn_formats::text::CodePage;
use wayworn_ssl::{Compiled, Compiler, Diagnostic};
use wayworn_vm::{ProcId, Program};

/// The number by which scripts know a script, and its message file too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ScriptId(pub i32);

impl ScriptId {
    /// The number of a script that is in no list.
    pub(super) fn from_name(name: &str) -> Self {
        Self(super::names::number(name) as i32)
    }

    /// The script at a position, from 0, in a mod's list.
    pub(super) fn at(position: u32) -> Self {
        Self(position.saturating_add(1).cast_signed())
    }
}

/// A script that is ready to run.
pub struct Script {
    pub id: ScriptId,
    pub name: String,
    pub program: Program,
    /// The name of each script variable, by slot, if the source is at hand.
    pub(crate) variable_names: Vec<String>,
    handlers: Vec<(Handler, ProcId)>,
}

/// Why a script cannot run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unavailable {
    /// A mod leaves it to the base game.
    #[error("the project has neither source nor bytecode for this script")]
    Missing,
    #[error("{0}")]
    Broken(String),
}

impl Script {
    /// From the bytes of an INT file.
    pub fn load(
        id: ScriptId,
        name: &str,
        bytes: &[u8],
        code_page: CodePage,
    ) -> Result<Self, Problem> {
        Ok(Self::new(
            id,
            name,
            Program::load(name, bytes, None, decoder(code_page))?,
            Vec::new(),
        ))
    }

    /// From the compiler, whose faults can then name their lines.
    pub fn compiled(
        id: ScriptId,
        name: &str,
        compiled: Compiled,
        code_page: CodePage,
    ) -> Result<Self, Problem> {
        let program = Program::load(
            name,
            &compiled.bytes,
            Some(compiled.line_table()),
            decoder(code_page),
        )?;
        Ok(Self::new(id, name, program, compiled.variable_names))
    }

    fn new(id: ScriptId, name: &str, program: Program, variable_names: Vec<String>) -> Self {
        let found =
            |handler: &Handler| Some((*handler, program.procedure(handler.procedure_name())?));
        Self {
            id,
            name: name.to_owned(),
            handlers: Handler::VARIANTS.iter().filter_map(found).collect(),
            program,
            variable_names,
        }
    }

    pub fn handler(&self, wanted: Handler) -> Option<ProcId> {
        self.handlers
            .iter()
            .find(|(handler, _)| *handler == wanted)
            .map(|(_, procedure)| *procedure)
    }
}

/// An error in full, without the word `error` that a front end puts before it.
fn explain(error: &Diagnostic, is_mod: bool) -> String {
    let mut error = error.clone();
    let unknown = error.message.strip_prefix("unknown name `");
    if !is_mod && unknown.is_some_and(|name| super::header::defines(name.trim_end_matches('`'))) {
        error
            .help
            .get_or_insert("begin the script with `#include \"wayworn.h\"`".into());
    }
    if error
        .missing_file
        .as_ref()
        .is_some_and(|path| path.starts_with(".."))
    {
        error.help =
            Some("it lies outside the folder that was opened; open one that holds both".into());
    }
    error.render(false).trim_start_matches("error: ").to_owned()
}

fn decoder(code_page: CodePage) -> impl Fn(&[u8]) -> String {
    move |text| code_page.decode(text).into_owned()
}

impl std::fmt::Debug for Script {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.name)
    }
}

impl Game {
    /// A script from its source if the project has that, and else from its INT file.
    pub fn script(&self, id: ScriptId) -> Result<Arc<Script>, Unavailable> {
        self.0
            .scripts
            .get(&id, || self.load_script(id).map(Arc::new))
    }

    /// Makes a script from outside the project one of its own, unless its id is in use.
    pub fn adopt(&self, script: Script) -> ScriptId {
        let id = script.id;
        self.0
            .scripts
            .get(&id, || Ok(Arc::new(script)))
            .map_or(id, |script| script.id)
    }

    /// A script by its name, in any case, with or without its folder and its ending.
    pub fn script_named(&self, name: &str) -> Result<ScriptId, String> {
        let name = name.rsplit(['/', '\\']).next().unwrap_or(name);
        self.0.names.script_named(name)
    }

    pub fn script_name(&self, id: ScriptId) -> Option<&str> {
        let listed = self.0.names.script_names.get(&id).map(String::as_str);
        listed.or_else(|| {
            let globals = self.global_scripts().map(|(_, name)| name);
            let mut unlisted = globals.chain(self.0.names.sources().keys().map(String::as_str));
            unlisted.find(|name| ScriptId::from_name(name) == id)
        })
    }

    /// The scripts that belong to no object and run all through the game, in name order. In a
    /// mod they are those that sfall loads: `gl*` and the hook scripts `hs_*`, unless they are
    /// in its list. In a Wayworn game they are `gl_*`.
    pub fn global_scripts(&self) -> impl Iterator<Item = (ScriptId, &str)> {
        let names = &self.0.names;
        let is_global = |name: &&str| match self.is_mod() {
            true => wayworn_formats::files::sfall_loads(name) && !names.scripts.contains_key(*name),
            false => name.starts_with("gl_"),
        };
        let found = self.0.global_scripts.get_or_init(|| {
            let files = self.files().list("scripts");
            let compiled = files
                .iter()
                .filter_map(|path| path.strip_prefix("scripts/")?.strip_suffix(".int"));
            let all = names.sources().keys().map(String::as_str).chain(compiled);
            let sorted: BTreeSet<&str> = all.filter(is_global).collect();
            sorted
                .into_iter()
                .map(|name| (ScriptId::from_name(name), name.to_owned()))
                .collect()
        });
        found.iter().map(|(id, name)| (*id, name.as_str()))
    }

    /// The scripts of a game, or those in a mod's list.
    pub fn scripts(&self) -> impl Iterator<Item = (ScriptId, &str)> {
        self.0
            .names
            .scripts
            .iter()
            .map(|(name, id)| (*id, name.as_str()))
    }

    /// Where a script's source is in [`Game::files`].
    pub fn source_of(&self, id: ScriptId) -> Option<&str> {
        self.0
            .names
            .sources()
            .get(self.script_name(id)?)
            .map(String::as_str)
    }

    /// The compiler that reads the project's sources, and the standard header if it is a game.
    pub fn compiler(&self) -> &Compiler {
        &self.0.compiler
    }

    /// What a mod calls the critters that have this script.
    pub(crate) fn script_title(&self, id: ScriptId) -> Option<String> {
        let title = self
            .is_mod()
            .then(|| self.0.text("game/scrname.msg", id.0.saturating_add(100)))?;
        title.filter(|title| !title.is_empty())
    }

    /// As [`Game::script`], but not kept, for a pass over more scripts than memory should hold.
    pub fn load_script(&self, id: ScriptId) -> Result<Script, Unavailable> {
        let name = self.script_name(id).ok_or(Unavailable::Missing)?;
        let broken = |problem: Problem| Unavailable::Broken(problem.to_string());
        let Some(source) = self.source_of(id) else {
            let bytes = self
                .files()
                .read_optional(&format!("scripts/{name}.int"))
                .map_err(broken)?;
            return Script::load(
                id,
                name,
                &bytes.ok_or(Unavailable::Missing)?,
                self.0.code_page,
            )
            .map_err(broken);
        };
        // The compiler takes any bytes, so a game's script in another encoding is refused here.
        if self.0.code_page == CodePage::UTF8 {
            self.files().read_text(source).map_err(broken)?;
        }
        let outcome = self.compiler().compile(source);
        let errors: Vec<String> = outcome
            .errors()
            .map(|it| explain(it, self.is_mod()))
            .collect();
        let compiled = outcome
            .output
            .ok_or_else(|| Unavailable::Broken(errors.join("\n\n")))?;
        Script::compiled(id, name, compiled, self.0.code_page).map_err(broken)
    }
}
