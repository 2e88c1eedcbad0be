//! Deciding what to try next in one script.
//!
//! Paths are far too many to try all. So each option and each side of a branch is tried once for
//! dull characters and once for bright ones, and then again in ever finer contexts while the
//! budget lasts.

use super::scene::{Grounds, Scene};
use super::solve::{Solver, with_wit};
use super::suspects::{Suspects, speeches};
use super::terms::Input;
use super::trace::{At, Decided, Deed, Offer};
use super::walk::{DULL, Move, Walk, offers};
use super::{Explored, reward};
use crate::scenario::{Action, Key, is_at_large};
use crate::{Model, Site};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use std::collections::VecDeque;
use std::hash::BuildHasher;
use std::rc::Rc;
use std::sync::Arc;
use strum::VariantArray;
use wayworn_engine::Mode;
use wayworn_engine::character::{Skill, Stat};
use wayworn_engine::game::Script;
use wayworn_engine::script::Handler;
use wayworn_engine::time::Ticks;
use wayworn_vm::ProcId;

/// A script's budget, in moves.
const MOVES_FOR_ANY: usize = 400;
const MOVES_PER_NODE: usize = 60;
const MOST_MOVES: usize = 10_000;
/// The most talks, uses and waits in one walk.
const MOST_ACTS: usize = 3;
/// The most moves of any kind in one walk.
const LONGEST_WALK: usize = 60;
const LONGEST_WAIT: Ticks = Ticks(100);
const CONTEXTS: usize = 4;
/// The contexts from this one on are tried only to find a procedure that is still unreached.
const FINE_CONTEXT: usize = 2;
const MOST_FINE_TASKS: usize = 2_000;
/// What a move costs in which a script fails, since it may have run to its limit of steps.
const FAULT_COST: usize = 20;

/// Something to try from the end of a walk.
#[derive(Clone, Copy, Hash)]
enum Goal {
    /// With the number of acts before it, if it is one.
    Make(Move, usize),
    /// Come again as a character who sees this option, and choose it.
    Reveal(Offer),
    /// Come again so that the branch here is as given.
    Take(At, bool),
    /// Come again as a character who sees none of the options that begin here.
    Silence(At),
}

struct Task {
    from: Rc<Walk>,
    goal: Goal,
    /// Which of the walk's branches or speeches the goal is about.
    position: usize,
    /// The goal's digest in each context, the coarsest first.
    marks: [u64; CONTEXTS],
}

pub(super) struct Search<'a> {
    model: &'a Model,
    grounds: &'a Grounds,
    script: Arc<Script>,
    solver: Solver<'a>,
    suspects: Suspects,
    scenes: FxHashMap<Option<i32>, Option<Rc<Scene>>>,
    unreached: Vec<(Option<ProcId>, &'a Site)>,
    /// By the coarsest context in which each task is new.
    tasks: [VecDeque<Task>; CONTEXTS],
    tried: FxHashSet<u64>,
    moves_left: usize,
}

impl<'a> Search<'a> {
    pub fn new(
        model: &'a Model,
        grounds: &'a Grounds,
        script: Arc<Script>,
        nodes: &'a [Site],
    ) -> Self {
        let procedure = |site: &Site| script.program.procedure(site.procedure.as_ref()?);
        Self {
            model,
            grounds,
            solver: Solver::new(model, script.id),
            suspects: Suspects::new(script.clone()),
            scenes: FxHashMap::default(),
            unreached: nodes.iter().map(|site| (procedure(site), site)).collect(),
            tasks: Default::default(),
            tried: FxHashSet::default(),
            moves_left: (MOVES_FOR_ANY + MOVES_PER_NODE * nodes.len()).min(MOST_MOVES),
            script,
        }
    }

    pub fn run(mut self) -> Explored {
        if self.acts(0, None).next().is_some() {
            self.play(Decided::new(), &[], 0);
            if self.script.handler(Handler::Talk).is_some() {
                let intelligence = Input::State(Key::Stat(Stat::Intelligence));
                self.play([(intelligence, DULL)].into(), &[], 0);
            }
        }
        while let Some(context) = self.next_context().filter(|_| self.moves_left > 0) {
            let task = self.tasks[context].pop_front().expect("it has a task");
            match self.newness(&task.marks) {
                Some(newness) if newness > context => self.tasks[newness].push_back(task),
                Some(_) => self.attempt(task),
                None => {}
            }
        }
        Explored {
            is_cut_short: self
                .next_context()
                .is_some_and(|it| it == 0 || !self.unreached.is_empty()),
            missed: self
                .unreached
                .iter()
                .map(|(_, site)| Site::clone(site))
                .collect(),
            findings: self.suspects.findings(&mut self.solver),
        }
    }

    fn next_context(&self) -> Option<usize> {
        let end = if self.unreached.is_empty() {
            FINE_CONTEXT
        } else {
            CONTEXTS
        };
        self.tasks[..end].iter().position(|tasks| !tasks.is_empty())
    }

    /// A task keeps its walk in memory, and most of the finest are never got to.
    fn has_room(&self, context: usize) -> bool {
        context < FINE_CONTEXT
            || !self.unreached.is_empty() && self.tasks[context].len() < MOST_FINE_TASKS
    }

    /// A goal that was never met is as new as can be, but gets one attempt in each finer context.
    fn newness(&self, marks: &[u64; CONTEXTS]) -> Option<usize> {
        let is_new = |context: &usize| !self.tried.contains(&marks[*context]);
        let finer = (1..CONTEXTS).find(is_new)?;
        Some(if finer == 1 && is_new(&0) { 0 } else { finer })
    }

    fn attempt(
        &mut self,
        Task {
            from,
            goal,
            position,
            marks,
        }: Task,
    ) {
        self.tried.extend(&marks[1..]);
        let mut moves = from.moves.clone();
        let mut first_branch = 0;
        let decided = match goal {
            Goal::Make(next, _) => {
                self.tried.insert(marks[0]);
                let mut walk = Walk::clone(&from);
                if self.make(&mut walk, next) {
                    self.expand(walk, 0);
                }
                return;
            }
            Goal::Reveal(offer) => {
                moves.push(Move::Choose(offer));
                with_wit(&from, 0, |wit| offer.wits().contains(&wit))
            }
            Goal::Take(..) => {
                // Once, a value may upset earlier branches, since most of them change no path.
                let slack = if self.tried.insert(!marks[0]) { 3 } else { 0 };
                first_branch = position + 1;
                self.solver.flip(&from, position, slack)
            }
            Goal::Silence(_) => {
                let put = offers(
                    speeches(&from.trace.deeds)
                        .nth(position)
                        .unwrap_or_default(),
                );
                with_wit(&from, 1, |wit| {
                    !put.clone().any(|(offer, _)| offer.wits().contains(&wit))
                })
            }
        };
        if let Some(decided) = decided {
            self.play(decided, &moves, first_branch);
        }
    }

    /// Plays from the start, for as long as the moves are on offer.
    fn play(&mut self, decided: Decided, moves: &[Move], mut first_branch: usize) {
        self.moves_left = self.moves_left.saturating_sub(1);
        let scene = self.scene(decided.get(&Input::Map).copied());
        let Some(mut walk) = scene.and_then(|scene| Walk::start(scene, decided.into())) else {
            return;
        };
        for next in moves {
            if !walk.can_make(*next) {
                first_branch = 0;
                break;
            }
            if !self.make(&mut walk, *next) {
                return;
            }
        }
        self.expand(walk, first_branch);
    }

    /// A game's script is met where it is placed. A mod's is a stand-in, since its maps are
    /// crowded or are the base game's, unless it asks which map it is on.
    fn scene(&mut self, map: Option<i32>) -> Option<Rc<Scene>> {
        let (game, id) = (&self.model.game, self.script.id);
        let make = || match map {
            Some(number) => self.grounds.scene(id, Some(&game.map_numbered(number)?)),
            None => (self.model.places.maps_of(id))
                .filter(|_| !game.is_mod())
                .map(Some)
                .chain([None])
                .find_map(|map| self.grounds.scene(id, map)),
        };
        self.scenes
            .entry(map)
            .or_insert_with(|| make().map(Rc::new))
            .clone()
    }

    fn make(&mut self, walk: &mut Walk, next: Move) -> bool {
        let is_made = walk.make(next);
        let ticks = match next {
            Move::Act(Action::Wait(ticks)) => ticks as usize,
            _ => 0,
        };
        let cost = 1
            + ticks / 4
            + walk.play.objects().count() / 200
            + FAULT_COST * usize::from(walk.has_failed);
        self.moves_left = self.moves_left.saturating_sub(cost);
        if is_made {
            for deed in &walk.trace.deeds {
                match deed {
                    Deed::Entered(entered) => {
                        self.unreached.retain(|(it, _)| *it != Some(*entered))
                    }
                    Deed::Gain(at, key) if self.tried.insert(FxBuildHasher.hash_one((at, key))) => {
                        if let Some(repeat) = reward::repeated(walk, *at, key) {
                            self.suspects.note_reward(repeat, *at, key);
                        }
                    }
                    _ => {}
                }
            }
            self.suspects.examine(walk, &mut self.solver);
        }
        is_made
    }

    /// Queues all that can be tried from the end of a walk.
    fn expand(&mut self, mut walk: Walk, first_branch: usize) {
        walk.trace.terms.shrink();
        let (walk, mut goals) = (Rc::new(walk), Vec::new());
        let contexts = contexts(&walk);
        let branches = walk.trace.branches.iter().enumerate();
        for (position, branch) in branches.skip(walk.first_branch) {
            self.tried
                .extend(marks(Goal::Take(branch.at, branch.truth), contexts));
            if position >= first_branch {
                goals.push((Goal::Take(branch.at, !branch.truth), position));
            }
        }
        for (position, speech) in speeches(&walk.trace.deeds).enumerate() {
            let put = offers(speech);
            let hidden = put.clone().filter(|(_, is_shown)| !is_shown);
            goals.extend(hidden.map(|(offer, _)| (Goal::Reveal(offer), 0)));
            if let Some((first, _)) = put.clone().next()
                && put.clone().any(|(_, is_shown)| is_shown)
            {
                goals.push((Goal::Silence(first.at), position));
            }
        }
        if let Some(Move::Choose(offer)) = walk.moves.last() {
            self.tried
                .extend(marks(Goal::Reveal(*offer), contexts).first());
        }
        let moves = self.moves(&walk).into_iter().map(|goal| (goal, 0));
        for (goal, position) in moves.chain(goals) {
            let marks = marks(goal, contexts);
            if let Some(context) = self.newness(&marks).filter(|it| self.has_room(*it)) {
                let from = walk.clone();
                self.tasks[context].push_back(Task {
                    from,
                    goal,
                    position,
                    marks,
                });
            }
        }
    }

    fn moves(&self, walk: &Walk) -> Vec<Goal> {
        let acts = walk.moves.iter().filter(|it| it.is_act()).count();
        if walk.has_failed || walk.moves.len() >= LONGEST_WALK {
            Vec::new()
        } else if walk.can_make(Move::Close) {
            vec![Goal::Make(Move::Close, 0)]
        } else if walk.play.mode() == Mode::Talking {
            let shown = walk.offers().filter(|(_, is_shown)| *is_shown);
            shown
                .map(|(offer, _)| Goal::Make(Move::Choose(offer), 0))
                .collect()
        } else if is_at_large(&walk.play) && acts < MOST_ACTS {
            let timer = walk.trace.deeds.iter().find_map(|deed| match deed {
                Deed::Timer(delay) => Some(*delay),
                _ => None,
            });
            self.acts(acts, timer)
                .map(|act| Goal::Make(act, acts))
                .collect()
        } else {
            Vec::new()
        }
    }

    /// What the script has a handler for. Those that seldom do more than start a conversation
    /// are tried only while part of it is unreached.
    fn acts(&self, before: usize, timer: Option<Ticks>) -> impl Iterator<Item = Move> {
        let (is_first, is_lost) = (before == 0, !self.unreached.is_empty());
        let delay = timer
            .map(|delay| delay + Ticks(1))
            .filter(|it| *it <= LONGEST_WAIT);
        let acts = [
            (Handler::Talk, Action::Talk, true),
            (Handler::Use, Action::Use, true),
            (Handler::Description, Action::Examine, is_first && is_lost),
            (Handler::Push, Action::Push, is_first && is_lost),
            (Handler::Critter, Action::Wait(2), is_lost),
            (
                Handler::Timed,
                Action::Wait(delay.unwrap_or_default().0),
                is_lost && delay.is_some(),
            ),
        ];
        let is_used_on_things =
            |it: &Skill| (Skill::FirstAid..=Skill::Repair).contains(it) && *it != Skill::Sneak;
        let skills = Skill::VARIANTS
            .iter()
            .copied()
            .filter(is_used_on_things)
            .map(move |skill| (Handler::UseSkillOn, Action::UseSkill(skill), is_first));
        let runs = (self.model.places.runs_of(self.script.id))
            .filter_map(|name| self.script.program.procedure(name))
            .map(|procedure| Move::Act(Action::Run(self.script.id, procedure)));
        let acts = acts.into_iter().chain(skills);
        acts.map(|(handler, action, is_worth_it)| (handler, Move::Act(action), is_worth_it))
            .chain([(Handler::UseObjOn, Move::UseTool, is_first)])
            .filter(|(handler, _, is_worth_it)| {
                *is_worth_it && self.script.handler(*handler).is_some()
            })
            .map(|(_, act, _)| act)
            .chain(runs)
    }
}

/// Ever finer digests of how a walk came here: whether its character is dull; its last move and
/// what the script remembers; its whole path; and its inputs.
fn contexts(walk: &Walk) -> [u64; CONTEXTS] {
    let is_dull = u64::from(walk.is_dull());
    let closed = walk
        .moves
        .iter()
        .rev()
        .take_while(|it| **it == Move::Close)
        .count();
    let last_move = (walk.moves.iter().rev().nth(closed), closed);
    let last = FxBuildHasher.hash_one((is_dull, last_move, walk.trace.memory()));
    let path = FxBuildHasher.hash_one((last, walk.trace.history));
    [
        is_dull,
        last,
        path,
        FxBuildHasher.hash_one((path, &walk.trace.decided)),
    ]
}

fn marks(goal: Goal, mut contexts: [u64; CONTEXTS]) -> [u64; CONTEXTS] {
    match goal {
        Goal::Reveal(_) => contexts[0] = 0,
        // Every message is closed by the same move, so the move before it tells them apart.
        Goal::Make(Move::Close, _) => contexts[0] = contexts[1],
        _ => {}
    }
    std::array::from_fn(|context| FxBuildHasher.hash_one((goal, context, contexts[context])))
}
