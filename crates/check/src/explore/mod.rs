//! The explorer: plays each conversation and use handler in every state that matters to it.
//!
//! A [`walk::Walk`] is ordinary play from a scene in which some inputs were set. Its
//! [`trace::Trace`] records which inputs each branch hung on, [`solve`] finds a value that takes
//! the other way, and [`search`] plays that from the start. [`suspects`] judges each move, and
//! reports only what a scenario then shows again.

mod call;
mod plausibility;
mod reward;
mod scene;
mod search;
mod solve;
mod suspects;
mod terms;
#[cfg(test)]
pub(crate) mod testing;
mod trace;
mod walk;

use crate::rules::node_never_reached;
use crate::{Finding, Model, Progress, Site};
use rayon::prelude::*;
use scene::Grounds;
use search::Search;
use wayworn_engine::game::ScriptId;
use wayworn_formats::count;

/// How many scripts a remark names.
const NAMES_SHOWN: usize = 3;

/// A script to explore, with its dialogue procedures.
pub(crate) type Subject = (ScriptId, Vec<Site>);

/// What exploring one script came to.
#[derive(Default)]
struct Explored {
    findings: Vec<Finding>,
    missed: Vec<Site>,
    is_cut_short: bool,
}

/// Explores the scripts on all threads. Adds its coverage to `remarks`.
pub(crate) fn explore(
    model: &Model,
    mut subjects: Vec<Subject>,
    progress: &dyn Progress,
    remarks: &mut Vec<String>,
) -> Vec<Finding> {
    let game = &model.game;
    subjects.retain(|(id, _)| game.global_scripts().all(|(global, _)| global != *id));
    subjects.sort_by_cached_key(|(id, _)| game.script_name(*id));
    progress.begin("Exploring", subjects.len());
    let grounds = Grounds::new(game);
    let explore_one = |(id, nodes): &Subject| {
        let script = game.script(*id).ok();
        let explored = script.map(|script| Search::new(model, &grounds, script, nodes).run());
        progress.step();
        explored.unwrap_or_default()
    };
    let results: Vec<Explored> = subjects.par_iter().map(explore_one).collect();

    let (mut findings, mut cut_short, mut missed) = (Vec::new(), Vec::new(), 0);
    for ((id, _), mut explored) in subjects.iter().zip(results) {
        missed += explored.missed.len();
        if explored.is_cut_short {
            cut_short.extend(game.script_name(*id));
        }
        let unreached = explored.missed.into_iter().map(node_never_reached::finding);
        explored.findings.extend(unreached);
        for mut finding in explored.findings {
            finding.involving(game.source_of(*id).unwrap_or_default());
            findings.push(finding);
        }
    }
    let nodes: usize = subjects.iter().map(|(_, nodes)| nodes.len()).sum();
    if nodes > 0 {
        let (reached, all) = (nodes - missed, count(nodes, "dialogue procedure"));
        let percent = reached * 100 / nodes;
        remarks.push(format!(
            "The explorer reached {reached} of {all} ({percent}%)."
        ));
    }
    if !cut_short.is_empty() {
        let names = cut_short[..cut_short.len().min(NAMES_SHOWN)].join(", ");
        let more = if cut_short.len() > NAMES_SHOWN {
            ", ..."
        } else {
            ""
        };
        let scripts = count(cut_short.len(), "script");
        remarks.push(format!("It ran out of budget in {scripts}: {names}{more}"));
    }
    findings
}
