//! How much of a project's dialogue has been played.

use crate::Site;
use crate::analysis::Script;
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use wayworn_engine::Game;
use wayworn_formats::script::Function::{GiqOption, GsayMessage, GsayOption, GsayReply};
use wayworn_ssl::tree::ExprKind;

/// The procedures that were entered, by the name of their script.
#[derive(Debug, Default)]
pub struct Visits(BTreeMap<Arc<str>, BTreeSet<Arc<str>>>);

impl Visits {
    pub(super) fn note(&mut self, at: wayworn_vm::Site) {
        let procedures = self.0.entry(at.program.name().clone()).or_default();
        procedures.insert(at.program.procedure_name(at.procedure).clone());
    }

    /// Adds another play's.
    pub fn merge(&mut self, other: Self) {
        for (script, procedures) in other.0 {
            self.0.entry(script).or_default().extend(procedures);
        }
    }

    /// For each script that has dialogue and source, in order of name.
    pub fn coverage(&self, game: &Game) -> Vec<Coverage> {
        let of_script = |(id, name): (_, &str)| {
            let path = game.source_of(id)?;
            let program = game.compiler().parse(path).output?;
            let mut missed = dialogue_procedures(&Script::analyse(game, id, path, &program));
            let (procedures, entered) = (missed.len(), self.0.get(name));
            missed.retain(|site| {
                !(entered.zip(site.procedure.as_ref())).is_some_and(|(all, it)| all.contains(it))
            });
            (procedures > 0).then(|| Coverage {
                script: name.into(),
                procedures,
                missed,
            })
        };
        let scripts = Vec::from_iter(game.scripts());
        scripts.into_par_iter().filter_map(of_script).collect()
    }
}

/// How much of one script's dialogue was reached.
#[derive(Debug)]
pub struct Coverage {
    pub script: String,
    /// How many dialogue procedures it has.
    pub procedures: usize,
    /// Those that were not entered.
    pub missed: Vec<Site>,
}

/// The procedures that can run and that speak, give options, or are an option's target.
/// Those of headers are left out, since each script has its own copy of them.
pub(crate) fn dialogue_procedures(script: &Script) -> Vec<Site> {
    let mut found = BTreeSet::new();
    for call in script.calls() {
        if matches!(
            call.function,
            GsayReply | GsayMessage | GsayOption | GiqOption
        ) {
            found.insert(call.procedure);
            for argument in call.arguments {
                if let ExprKind::Procedure(target) = script.program[*argument].kind {
                    found.insert(target);
                }
            }
        }
    }
    let sites = found
        .into_iter()
        .map(|id| script.site(id, script.program[id].pos));
    sites.filter(|site| !site.path.ends_with(".h")).collect()
}
