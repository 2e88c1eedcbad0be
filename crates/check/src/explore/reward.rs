//! Telling whether a reward can be collected without end.

use super::trace::{At, Deed};
use super::walk::{Move, Walk};
use crate::scenario::{Action, Key, is_at_large};
use rustc_hash::FxHashSet;
use std::collections::VecDeque;
use wayworn_engine::Playthrough;
use wayworn_engine::time::Ticks;

/// How often a round must pay again to count as endless.
const ROUNDS: usize = 12;
/// The most moves spent in looking for the way back to a reward.
const MOST_MOVES: usize = 120;
/// Gives the subject time to turn hostile or leave before the player comes again.
const PAUSE: Move = Move::Act(Action::Wait(5 * Ticks::SECOND.0));
/// The most ways of ending a conversation that are tried.
const MOST_PAUSES: usize = 3;

/// A walk that collects a reward for the second time.
pub(super) struct Repeat {
    pub walk: Walk,
    /// What the player had after the first.
    pub had: i32,
}

/// The walk's last move gave the reward. No input is changed from there on, so all that the
/// script does to stop a second claim takes effect.
pub(super) fn repeated(walk: &Walk, at: At, key: &Key) -> Option<Repeat> {
    let held = |walk: &Walk| key.read(&walk.play, None).unwrap_or(0);
    let second = way_back(walk, at)?;
    // The first way back may pass through words that are said only once.
    let mut later = way_back(&second, at)?;
    let round = later.moves[second.moves.len()..].to_vec();
    for _ in 0..ROUNDS {
        let before = held(&later);
        if !round.iter().all(|next| make_for_free(&mut later, *next)) || held(&later) <= before {
            return None;
        }
    }
    Some(Repeat {
        had: held(walk),
        walk: second,
    })
}

/// The shortest walk on from `from` that gains the reward again and pays nothing.
fn way_back(from: &Walk, reward: At) -> Option<Walk> {
    let is_opening = |it: &&Move| it.is_act() && **it != PAUSE;
    let opening = *from.moves.iter().rfind(is_opening)?;
    let gains = |deed: &Deed| matches!(deed, Deed::Gain(at, _) if *at == reward);
    let mut waiting = VecDeque::from([from.clone()]);
    let (mut tried, mut moves, mut pauses) = (FxHashSet::default(), 0, 0);
    while let Some(walk) = waiting.pop_front().filter(|_| moves < MOST_MOVES) {
        let choices = if walk.can_make(Move::Close) {
            vec![Move::Close]
        } else if !is_at_large(&walk.play) {
            let shown = walk
                .offers()
                .filter(|(offer, is_shown)| *is_shown && tried.insert(*offer));
            shown.map(|(offer, _)| Move::Choose(offer)).collect()
        } else if walk.moves.last() == Some(&PAUSE) {
            vec![opening]
        } else {
            pauses += 1;
            Vec::from_iter((pauses <= MOST_PAUSES).then_some(PAUSE))
        };
        for next in choices {
            let mut walk = walk.clone();
            moves += 1;
            if make_for_free(&mut walk, next) {
                if walk.trace.deeds.iter().any(gains) {
                    return Some(walk);
                }
                waiting.push_back(walk);
            }
        }
    }
    None
}

fn make_for_free(walk: &mut Walk, next: Move) -> bool {
    let is_hidden = |play: &Playthrough| {
        play.objects()
            .get(walk.scene.subject)
            .is_none_or(|it| it.is_hidden())
    };
    let has_left = is_hidden(&walk.play) && !is_hidden(&walk.scene.play);
    !(has_left && next.is_act())
        && walk.make(next)
        && !walk
            .trace
            .deeds
            .iter()
            .any(|deed| matches!(deed, Deed::Cost))
}
