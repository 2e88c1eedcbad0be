//! How Fallout reads and evaluates a condition. What is left is always a plain `And`.

use super::{FindingKind, Pass, contains_letters, starts_with};
use wayworn_formats::world::{Comparison, Joiner, Quantity, Reference, Term, Test};

const MAX_TERMS: usize = 3;

impl Pass {
    /// `ends_line` is false if a comma follows the condition.
    pub(super) fn condition(&mut self, terms: &mut Vec<Term>, line: u32, ends_line: bool) {
        let read = terms_read(terms, ends_line);
        let joiners = Vec::from_iter(read.iter().map(|place| terms[*place].joiner));
        let mut orders = (0..terms.len()).map(|place| read.iter().position(|it| *it == place));
        terms.retain_mut(|term| {
            let order = orders.next().flatten();
            let effect = if order.is_none() {
                format!("is never read: {}", why_unread(term, read.len(), ends_line))
            } else if order.and_then(|order| joiners.get(order + 1)) == Some(&Joiner::Or) {
                "has no effect: of terms joined by `Or`, the last alone decides".to_owned()
            } else if !is_understood(term) {
                "is not a term that Fallout knows, and counts as true".to_owned()
            } else {
                term.joiner = Joiner::And;
                self.misread(term, line);
                return true;
            };
            self.report(
                FindingKind::Condition,
                line,
                format!("`{}` {effect}", term.text),
            );
            false
        });
    }

    fn misread(&mut self, term: &mut Term, line: u32) {
        let written = term.test.clone();
        let Test::Compare(quantity, comparison, value) = &mut term.test else {
            return;
        };
        let (mut left, _) = term
            .text
            .split_once(comparison.spelling())
            .unwrap_or_default();
        if let Quantity::Global(global @ Reference::Name(_)) = quantity {
            (*global, left) = (Reference::Number(0), "Global(0)");
        }
        (*comparison, *value) = match *comparison {
            Comparison::AtLeast => (Comparison::Greater, 0),
            Comparison::AtMost => (Comparison::Less, 0),
            other => (other, *value),
        };
        let (sign, value) = (comparison.spelling(), *value);
        if term.test != written {
            let text = format!("{} {sign} {value}", left.trim_end());
            let message = format!("`{}` is read as `{text}`", term.text);
            self.report(FindingKind::Condition, line, message);
            term.text = text;
        }
    }
}

/// Fallout compares the start of a term, letter for letter, with those that it knows.
fn is_understood(term: &Term) -> bool {
    let known = [
        "rand(",
        "global(",
        "player(level)",
        "days_played",
        "time_of_day",
        "enctr(num_critters)",
    ];
    known
        .into_iter()
        .any(|known| starts_with(&term.text, known))
}

/// A term that Fallout recognises and then cannot parse ends the condition.
fn is_refused(term: &Term) -> bool {
    let lacks_operator = matches!(
        term.test,
        Test::Unreadable | Test::Compare(_, Comparison::SingleEqual, _)
    );
    !term.has_own_if || (is_understood(term) && lacks_operator)
}

/// The places of the terms that Fallout parses.
fn terms_read(terms: &[Term], ends_line: bool) -> Vec<usize> {
    let mut read = Vec::new();
    let mut next = (!terms.is_empty()).then_some(0);
    while let Some(place) = next.filter(|it| read.len() < MAX_TERMS && !is_refused(&terms[*it])) {
        read.push(place);
        next = following(terms, place, ends_line);
    }
    read
}

/// Fallout searches the rest of the line for the letters "and", and failing that for "or".
fn following(terms: &[Term], place: usize, ends_line: bool) -> Option<usize> {
    let has_and = |place: usize| contains_letters(&terms[place].text, "and");
    let mut rest = place + 1..terms.len();
    if !is_understood(&terms[place]) {
        if has_and(place) {
            return None;
        }
    } else if !ends_line {
        // It first skips to the next comma.
        return None;
    } else if terms.get(rest.start).is_some_and(|next| !next.has_own_if) {
        // It first skips to the next closing bracket.
        rest.start += 1;
    }
    match rest
        .clone()
        .find(|it| terms[*it].joiner == Joiner::And || has_and(*it))
    {
        Some(found) => (terms[found].joiner == Joiner::And).then_some(found),
        None => rest.next(),
    }
}

fn why_unread(term: &Term, terms_read: usize, ends_line: bool) -> &'static str {
    if !term.has_own_if {
        "each term needs its own `If(...)`"
    } else if is_refused(term) {
        "Fallout knows only `==`, `!=`, `<` and `>`"
    } else if terms_read == MAX_TERMS {
        "a condition holds three terms"
    } else if !ends_line {
        "a comma after a condition hides all but its first term"
    } else {
        "Fallout stops at a term it cannot parse, and jumps to the next letters \"and\", even in `Rand`"
    }
}
