//! What is wrong with a move, and the scenario that proves it.

use super::plausibility::{Writes, rests_on_stored_values};
use super::reward::Repeat;
use super::solve::{Solver, is_flipped};
use super::terms::Input;
use super::trace::{At, Deed, INTELLIGENCE, PURSE, SMOOTH_TALKER};
use super::walk::{DULL, Move, Walk, offers};
use crate::rules::{
    caps_check_mismatch, no_option_for_iq, node_without_reply, repeatable_reward, reply_lost,
    script_fault,
};
use crate::scenario::{Key, Scenario, expecting};
use crate::{Finding, Rule, Site};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use wayworn_engine::Mode;
use wayworn_engine::game::{MONEY, Script};
use wayworn_vm::{Cause, Fault};

struct Suspect {
    rule: &'static Rule,
    at: At,
    walk: Walk,
    message: String,
    /// The scenario's last step, which fails while the bug is there. A fault needs none.
    expectation: Option<String>,
}

/// The simplest walk yet that shows each bug of one script.
pub(super) struct Suspects {
    script: Arc<Script>,
    found: BTreeMap<(&'static str, At), Suspect>,
    /// The replies that some walk has shown, or that are lost only for want of an option.
    cleared: BTreeSet<At>,
    writes: Writes,
}

/// The deeds of a move, cut wherever the dialogue window is shown or closed.
pub(super) fn speeches(deeds: &[Deed]) -> impl Iterator<Item = &[Deed]> {
    deeds
        .split(|deed| matches!(deed, Deed::Message | Deed::Break))
        .map(|deeds| {
            let reply = deeds
                .iter()
                .rposition(|deed| matches!(deed, Deed::Reply(..)));
            &deeds[reply.unwrap_or(0)..]
        })
}

impl Suspects {
    pub fn new(script: Arc<Script>) -> Self {
        Self {
            script,
            found: BTreeMap::new(),
            cleared: BTreeSet::new(),
            writes: Writes::default(),
        }
    }

    /// Judges the walk's last move.
    pub fn examine(&mut self, walk: &Walk, solver: &mut Solver) {
        self.writes.note(walk);
        for deed in &walk.trace.deeds {
            match deed {
                Deed::Fault(fault) => self.examine_fault(walk, fault),
                Deed::Shortfall(at, price) => _ = self.add(&caps_check_mismatch::RULE, *at, walk, || {
                    let has = Key::Item(MONEY).read(&walk.play, None).unwrap_or(0);
                    let message = format!("the test of the player's money lets through less than the {price} that this takes, and then nothing is paid");
                    (message, Some(format!("expect money < {}", has.min(walk.trace.input(PURSE)))))
                }),
                _ => {}
            }
        }
        if !walk.has_failed {
            speeches(&walk.trace.deeds)
                .for_each(|speech| self.examine_options(walk, speech, solver));
            self.examine_replies(walk);
        }
    }

    fn examine_options(&mut self, walk: &Walk, speech: &[Deed], solver: &mut Solver) {
        let Some((first, _)) = offers(speech).next() else {
            return;
        };
        if !offers(speech).any(|(_, is_shown)| is_shown) {
            if let Some(Deed::Reply(at, _)) = speech.first() {
                self.cleared.insert(*at);
            }
            return self.note_silence(walk, first.at);
        }
        // After a message or a barter, the last words are meant to stay in the window.
        let is_enough =
            |deed: &Deed| matches!(deed, Deed::Reply(..) | Deed::Message | Deed::Barter);
        if walk.moves.last() != Some(&Move::Close)
            && !walk.trace.deeds.iter().any(is_enough)
            && rests_on_stored_values(walk, first.at.procedure, solver)
        {
            self.add(&node_without_reply::RULE, first.at, walk, || {
                let message = "in some states these options come with no reply before them";
                (message.into(), Some("expect a reply".into()))
            });
        }
    }

    /// If only Smooth Talker brings a character here, the cause is the test that left it out.
    fn note_silence(&mut self, walk: &Walk, options: At) {
        let node = self
            .script
            .program
            .procedure_name(options.procedure)
            .clone();
        let as_wit = [(INTELLIGENCE, walk.wit()), (SMOOTH_TALKER, 0)];
        let blind_test = (walk.trace.branches.iter()).rfind(|it| is_flipped(walk, it, &as_wit));
        let added = self.add(&no_option_for_iq::RULE, options, walk, || {
            let message = match (blind_test, walk.wit()) {
                (Some(_), _) => format!("this tests Intelligence without Smooth Talker, which options do count, so a character with the perk gets no option in {node}"),
                (None, ..=DULL) => format!("a character of low Intelligence can reach {node}, and gets no option there"),
                (None, _) => format!("a character of ordinary or high Intelligence can reach {node}, and gets no option there"),
            };
            (message, Some("expect an option".into()))
        });
        if let Some((suspect, test)) = added.zip(blind_test) {
            suspect.at = test.at;
        }
    }

    fn examine_replies(&mut self, walk: &Walk) {
        let deeds = &walk.trace.deeds;
        for (position, deed) in deeds.iter().enumerate() {
            let Deed::Reply(at, text) = deed else {
                continue;
            };
            let wipes =
                |deed: &&Deed| matches!(deed, Deed::Reply(..) | Deed::Message | Deed::Break);
            let cause = match deeds[position + 1..].iter().find(wipes) {
                Some(Deed::Reply(_, later)) if later == text => None,
                Some(Deed::Reply(..) | Deed::Message) => Some("another takes its place first"),
                None if walk.play.mode() == Mode::Talking => None,
                _ if offers(&deeds[position..]).next().is_some() => {
                    Some("no `gsay_end` follows to show it")
                }
                _ => Some("it has no option, so the conversation ends first"),
            };
            match cause.filter(|_| !text.trim().is_empty()) {
                None => _ = self.cleared.insert(*at),
                Some(cause) => {
                    _ = self.add(&reply_lost::RULE, *at, walk, || {
                        let message = format!("this reply is never shown: {cause}");
                        (message, Some(expecting(text)))
                    })
                }
            }
        }
    }

    /// What a mod's other scripts export is a guess here, and so no ground for a fault.
    fn examine_fault(&mut self, walk: &Walk, fault: &Fault) {
        let is_guess = |input: &Input| {
            walk.play.game().is_mod() && matches!(input, Input::State(Key::Export(_)))
        };
        let procedure = self.script.program.procedure(fault.procedure());
        if let Some(procedure) = procedure
            && !walk
                .trace
                .terms
                .inputs
                .iter()
                .any(|(input, _)| is_guess(input))
            && !matches!(fault.cause, Cause::MissingImport(_))
        {
            let address = fault.stack[0].address;
            self.add(&script_fault::RULE, At { procedure, address }, walk, || {
                (format!("the script stops here: {}", fault.cause), None)
            });
        }
    }

    pub fn note_reward(&mut self, Repeat { walk, had }: Repeat, at: At, key: &Key) {
        let name = key.name(walk.play.game());
        self.add(&repeatable_reward::RULE, at, &walk, || {
            let message =
                format!("the player can collect this reward ({name}) again and again, at no cost");
            (message, Some(format!("expect {name} = {had}")))
        });
    }

    /// Gives the new suspect, unless a simpler walk shows the same.
    fn add(
        &mut self,
        rule: &'static Rule,
        at: At,
        walk: &Walk,
        describe: impl FnOnce() -> (String, Option<String>),
    ) -> Option<&mut Suspect> {
        let intricacy = |walk: &Walk| {
            (
                walk.trace.input(SMOOTH_TALKER),
                walk.trace.decided.len(),
                walk.moves.len(),
            )
        };
        // A node is reported once, whichever of its options comes first.
        let is_of_node = [&no_option_for_iq::RULE, &node_without_reply::RULE]
            .iter()
            .any(|it| it.name == rule.name);
        let key = (
            rule.name,
            At {
                address: if is_of_node { 0 } else { at.address },
                ..at
            },
        );
        let known = self.found.get(&key);
        if known.is_some_and(|known| intricacy(&known.walk) <= intricacy(walk)) {
            return None;
        }
        let ((message, expectation), walk) = (describe(), walk.clone());
        self.found.insert(
            key,
            Suspect {
                rule,
                at,
                walk,
                message,
                expectation,
            },
        );
        self.found.get_mut(&key)
    }

    /// Those that their replays show again.
    pub fn findings(&self, solver: &mut Solver) -> Vec<Finding> {
        let mut is_cleared = |it: &Suspect| {
            it.rule.name == reply_lost::RULE.name && self.cleared.contains(&it.at)
                || it.rule.name == no_option_for_iq::RULE.name
                    && self.writes.needs_a_brighter_past(&it.walk, solver)
        };
        let standing = self.found.values().filter(|it| !is_cleared(it));
        standing
            .filter_map(|suspect| self.proved(suspect))
            .collect()
    }

    fn proved(&self, suspect: &Suspect) -> Option<Finding> {
        let (game, program) = (suspect.walk.play.game(), &self.script.program);
        let mut lines = suspect.walk.scenario()?;
        lines.extend(suspect.expectation.clone());
        let replay = lines.join("\n") + "\n";
        let (failed_at, _) = Scenario::read_all(game, &replay).ok()?[0]
            .run(game)
            .failure?;
        let line = program.line_at(suspect.at.address)?;
        let site = Site {
            procedure: Some(program.procedure_name(suspect.at.procedure).clone()),
            ..Site::new(&line.file, line.line)
        };
        (failed_at as usize == lines.len()).then(|| Finding {
            replay: Some(replay),
            ..Finding::new(suspect.rule, site, &suspect.message)
        })
    }
}
