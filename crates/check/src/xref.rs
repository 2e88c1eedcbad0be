//! Who reads and writes a variable, and who uses a message.

use crate::model::{Access, Action, Role, ScriptFacts, Test, Variable};
use crate::{Model, Site};
use serde::Serialize;
use std::collections::BTreeSet;
use std::fmt;
use wayworn_engine::game::ScriptId;
use wayworn_formats::nearest_name;

/// One use of a variable or a message. Displays as one line.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Reference {
    #[serde(flatten)]
    pub site: Site,
    /// `read`, `write`, `export` or `use`.
    pub kind: &'static str,
    /// What is done, in a few words.
    pub detail: String,
}

impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.site.path, self.site.line, self.detail)?;
        (self.site.procedure.iter()).try_for_each(|name| write!(f, ", in {name}"))
    }
}

/// The uses of what `name` names, by path and line, or why it names nothing. It may be a
/// variable's macro or exported name, `gvar.N`, `mvar.N`, `lvar.N`, `SCRIPT:N` or `SCRIPT.msg`.
pub fn references(
    model: &Model,
    name: &str,
    script: Option<ScriptId>,
) -> Result<Vec<Reference>, String> {
    let only = script.and_then(|id| model.script(id));
    if script.is_some() && only.is_none() {
        return Err("that script has no source here".into());
    }
    let scripts = only.map_or(&model.scripts[..], std::slice::from_ref);
    let name = name.to_lowercase();
    let mut found = match name.split_once(':') {
        Some((file, id)) => {
            let id = id
                .parse()
                .map_err(|_| format!("`{id}` is not the number of a message"))?;
            messages(model, scripts, file, Some(id))?
        }
        None if name.ends_with(".msg") => messages(model, scripts, &name, None)?,
        None => variables(model, scripts, only, &name)?,
    };
    found.sort();
    found.dedup();
    Ok(found)
}

fn messages(
    model: &Model,
    scripts: &[ScriptFacts],
    file: &str,
    id: Option<i32>,
) -> Result<Vec<Reference>, String> {
    let stem = file.trim_end_matches(".msg");
    let name = model.game.script_name(model.game.script_named(stem)?);
    let uses = scripts.iter().flat_map(|script| &script.messages);
    let reference = |used: &crate::model::MessageUse| {
        let detail = match &used.ids {
            Some(ids) if id.is_some_and(|id| !ids.contains(id)) => return None,
            Some(ids) if ids.single().is_some() => format!("shows message {ids}"),
            Some(ids) => format!("shows one of {ids}"),
            None => "shows a message whose number is worked out in play".into(),
        };
        Some(Reference {
            site: used.site.clone(),
            kind: "use",
            detail,
        })
    };
    Ok(uses
        .filter(|used| model.game.script_name(used.list) == name)
        .filter_map(reference)
        .collect())
}

fn variables(
    model: &Model,
    scripts: &[ScriptFacts],
    only: Option<&ScriptFacts>,
    name: &str,
) -> Result<Vec<Reference>, String> {
    let all = || scripts.iter().flat_map(|script| &script.accesses);
    let numbered = numbered(name);
    let is_it = |access: &&Access| {
        Some(access.variable) == numbered
            || access
                .name
                .as_ref()
                .is_some_and(|it| it.eq_ignore_ascii_case(name))
    };
    let named = BTreeSet::from_iter(all().filter(is_it).map(|access| access.variable));
    let declared = || {
        model
            .game
            .global_named(name)
            .ok()
            .map(|index| Variable::Global(index as i32))
    };
    let shared = shared(scripts, name);
    let accesses: Vec<&Access> = match (named.first().copied().or(numbered), only) {
        (None, _) if !shared.is_empty() => return Ok(shared),
        (Some(variable @ Variable::Map(_)), Some(script)) => {
            model.accesses_seen_by(script, variable)
        }
        (Some(Variable::Map(_) | Variable::Local(_)), _) => all().filter(is_it).collect(),
        (global, _) => {
            let global = global
                .or_else(declared)
                .ok_or_else(|| unknown(model, name))?;
            let in_maps = model.places.accesses.iter().filter(|_| only.is_none());
            all()
                .chain(in_maps)
                .filter(|access| access.variable == global)
                .collect()
        }
    };
    Ok(accesses.into_iter().map(describe).collect())
}

fn numbered(name: &str) -> Option<Variable> {
    let (kind, index) = name.split_once('.')?;
    let index = index.parse().ok()?;
    match kind {
        "gvar" => Some(Variable::Global(index)),
        "mvar" => Some(Variable::Map(index)),
        "lvar" => Some(Variable::Local(index)),
        _ => None,
    }
}

fn shared(scripts: &[ScriptFacts], name: &str) -> Vec<Reference> {
    let uses = scripts.iter().flat_map(|script| &script.shared);
    let reference = |used: &crate::model::Shared| {
        let kind = match used.role {
            Role::Export => "export",
            Role::Read => "read",
            Role::Write => "write",
        };
        Reference {
            site: used.site.clone(),
            kind,
            detail: format!("{kind}s `{}`", used.name),
        }
    };
    uses.filter(|used| used.name.eq_ignore_ascii_case(name))
        .map(reference)
        .collect()
}

fn unknown(model: &Model, name: &str) -> String {
    let macros = model
        .scripts
        .iter()
        .flat_map(|it| &it.accesses)
        .filter_map(|it| it.name.as_deref());
    let shared = model
        .scripts
        .iter()
        .flat_map(|it| &it.shared)
        .map(|it| it.name.as_str());
    match nearest_name(name, BTreeSet::from_iter(macros.chain(shared))) {
        Some(near) => format!("no script uses a variable named `{name}`; did you mean `{near}`?"),
        None => format!("no script uses a variable named `{name}`"),
    }
}

fn describe(access: &Access) -> Reference {
    let what = access.subject();
    let detail = match &access.action {
        Action::Read(None) => format!("reads {what}"),
        Action::Read(Some(Test::Equals(value))) => format!("compares {what} with {value}"),
        Action::Read(Some(Test::Bits(mask))) => format!("tests bit {mask:#x} of {what}"),
        Action::Set(values) => format!("sets {what} to {values}"),
        Action::Add(amount) => format!("adds {amount} to {what}"),
        Action::SetBits(mask) => format!("sets bit {mask:#x} of {what}"),
        Action::ClearBits(mask) => format!("clears bit {mask:#x} of {what}"),
        Action::Compute => format!("sets {what} to a value worked out in play"),
    };
    let kind = if access.is_read() { "read" } else { "write" };
    Reference {
        site: access.site.clone(),
        kind,
        detail,
    }
}
