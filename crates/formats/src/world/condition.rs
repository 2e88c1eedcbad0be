//! The condition language: `If(Global(1) > 1) And If(Rand(10%))`.

use super::ini::strip_word;
use super::reader::{Reader, Reference};

const MAX_TERMS: usize = 32;
const QUANTITIES: [&str; 7] = [
    "Global(n)",
    "Player(Level)",
    "Player(Luck)",
    "days_played",
    "time_of_day",
    "enctr(num_critters)",
    "Rand(n%)",
];

/// One test of a condition, and how it is joined to the one before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    /// `And` for the first.
    pub joiner: Joiner,
    pub test: Test,
    /// The test as written, with any blank that follows `If(`.
    pub text: String,
    /// False for the B of `If(A And B)`.
    pub has_own_if: bool,
}

/// `And` binds tighter than `Or`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joiner {
    And,
    Or,
}

/// What a term asks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Test {
    Compare(Quantity, Comparison, i32),
    /// Holds this many times in a hundred.
    Rand(i32),
    Unreadable,
}

/// A number that a condition can look at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Quantity<Global = Reference> {
    Global(Global),
    Level,
    Luck,
    DaysPlayed,
    Hour,
    /// The count rolled for the member's group.
    GroupSize,
}

/// A comparison, by its spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    /// `=`, which means `==`.
    SingleEqual,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Comparison {
    /// Longer spellings come before their prefixes.
    const SPELLINGS: [(&str, Self); 7] = [
        ("==", Self::Equal),
        ("!=", Self::NotEqual),
        ("<=", Self::AtMost),
        (">=", Self::AtLeast),
        ("=", Self::SingleEqual),
        ("<", Self::Less),
        (">", Self::Greater),
    ];

    pub fn holds(self, left: i32, right: i32) -> bool {
        match self {
            Self::Equal | Self::SingleEqual => left == right,
            Self::NotEqual => left != right,
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Greater => left > right,
            Self::AtLeast => left >= right,
        }
    }

    pub fn spelling(self) -> &'static str {
        let found = Self::SPELLINGS.iter().find(|it| it.1 == self);
        found.map_or("", |it| it.0)
    }
}

/// What follows the bracket, if `text` starts with `If(`.
pub(super) fn strip_if(text: &str) -> Option<&str> {
    strip_call(text, "if")
}

fn strip_call<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    strip_word(text.trim_start(), name)?
        .trim_start()
        .strip_prefix('(')
}

/// Reads a condition that stands by itself on `line`, with or without `If(...)` round it.
pub fn parse_condition(text: &str, line: u32) -> Result<Vec<Term>, crate::Problem> {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let text = match strip_if(&text) {
        Some(_) => text,
        None => format!("If({text})"),
    };
    let mut mistakes = Vec::new();
    let terms = parse(
        &text,
        Reader::new(&super::Ini::parse(""), &mut mistakes).at(line),
    );
    mistakes.into_iter().next().map_or(Ok(terms), Err)
}

pub(super) fn parse(text: &str, reader: &mut Reader) -> Vec<Term> {
    let mut terms = Vec::new();
    let mut inside_if = false;
    for (joiner, piece) in split_at_joiners(text) {
        if terms.len() == MAX_TERMS {
            reader.mistake(format!("a condition may have {MAX_TERMS} terms"));
            return terms;
        }
        let opened = strip_if(piece);
        if opened.is_some() == inside_if {
            reader.mistake(match inside_if {
                true => format!("a `)` is missing before `{piece}`"),
                false => format!("`{piece}` must stand inside `If(...)`"),
            });
        }
        let body = opened.unwrap_or(piece);
        let closes = body.matches(')').count() > body.matches('(').count();
        let body = body.strip_suffix(')').filter(|_| closes).unwrap_or(body);
        inside_if = !closes && (inside_if || opened.is_some());
        terms.push(Term {
            joiner,
            test: parse_test(body.trim(), reader),
            text: body.trim_end().to_owned(),
            has_own_if: opened.is_some(),
        });
    }
    if inside_if {
        reader.mistake("the last `If(` is not closed");
    }
    terms
}

fn split_at_joiners(text: &str) -> Vec<(Joiner, &str)> {
    let mut pieces = Vec::new();
    let (mut joiner, mut start, mut offset) = (Joiner::And, 0, 0);
    for word in text.split([' ', '\t', ')']) {
        let next = [("and", Joiner::And), ("or", Joiner::Or)]
            .into_iter()
            .find(|it| word.eq_ignore_ascii_case(it.0));
        if let Some((_, next)) = next {
            pieces.push((joiner, text[start..offset].trim()));
            (joiner, start) = (next, offset + word.len());
        }
        offset += word.len() + 1;
    }
    pieces.push((joiner, text[start..].trim()));
    pieces
}

fn parse_test(text: &str, reader: &mut Reader) -> Test {
    if let Some(percent) = argument_of(text, "rand") {
        return Test::Rand(reader.up_to(100, percent));
    }
    let (left, rest) = text.split_at(text.find(['=', '!', '<', '>']).unwrap_or(text.len()));
    let Some(quantity) = parse_quantity(left.trim()) else {
        reader.unknown("term", left.trim(), &QUANTITIES);
        return Test::Unreadable;
    };
    let mut spellings = Comparison::SPELLINGS.into_iter();
    match spellings.find(|it| rest.starts_with(it.0)) {
        Some((sign, comparison)) => {
            Test::Compare(quantity, comparison, reader.number(&rest[sign.len()..]))
        }
        None => {
            reader.mistake(format!("`{text}` needs a comparison, such as `> 0`"));
            Test::Unreadable
        }
    }
}

fn argument_of<'a>(text: &'a str, function: &str) -> Option<&'a str> {
    Some(strip_call(text, function)?.strip_suffix(')')?.trim())
}

fn parse_quantity(text: &str) -> Option<Quantity> {
    if let Some(global) = argument_of(text, "global") {
        return Some(Quantity::Global(Reference::parse(global)));
    }
    let mut name = text.to_ascii_lowercase();
    name.retain(|letter| !letter.is_whitespace());
    Some(match name.as_str() {
        "player(level)" => Quantity::Level,
        "player(luck)" => Quantity::Luck,
        "days_played" => Quantity::DaysPlayed,
        "time_of_day" => Quantity::Hour,
        "enctr(num_critters)" => Quantity::GroupSize,
        _ => return None,
    })
}
