//! What a picture of a conversation shows, in any format: cards of wrapped text, and arrows.

use super::{Conversation, Link, LinkKind, Node, NodeKind, SpeechKind, Text};
use crate::{Finding, Severity};
use std::collections::{BTreeMap, VecDeque};

/// With more nodes than this, only the shortest way to each is drawn in full.
const MOST_FULLY_LINKED: usize = 20;
const CARD_COLUMNS: usize = 44;
const LABEL_COLUMNS: usize = 32;
const WORDINGS_SHOWN: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Title,
    Words,
    Condition,
    Remark,
    Finding(Severity),
    /// A little space between paragraphs.
    Gap,
}

/// Wrapped text, without control characters.
pub struct Lines {
    pub lines: Vec<(Style, String)>,
    columns: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Entry,
    Node,
    Unreached,
    Exit,
    /// It stands for the card with this index.
    Jump(usize),
    Notes,
}

pub struct Card {
    pub look: Look,
    /// Of its worst finding.
    pub severity: Option<Severity>,
    pub text: Lines,
}

/// All the links from one card to another.
pub struct Arrow {
    pub from: usize,
    pub to: usize,
    /// Whether none of them is an option.
    pub is_call: bool,
    pub label: Lines,
}

pub struct Diagram<'a> {
    pub title: &'a str,
    /// Whether it runs left to right, where many rows of text pack closer.
    pub is_sideways: bool,
    pub cards: Vec<Card>,
    pub arrows: Vec<Arrow>,
}

impl Card {
    fn new(look: Look) -> Self {
        Self {
            look,
            severity: None,
            text: Lines::new(CARD_COLUMNS),
        }
    }

    fn of(node: &Node) -> Self {
        let mut card = Self::new(match node.kind {
            NodeKind::Entry => Look::Entry,
            _ if node.reached => Look::Node,
            _ => Look::Unreached,
        });
        card.text.add(Style::Title, &node.name);
        if !node.reached {
            card.text
                .add(Style::Remark, "no link from an entry leads here");
        }
        for speech in &node.says {
            card.text.gap();
            card.text.conditions(&speech.conditions);
            match speech.kind {
                SpeechKind::Reply => {}
                SpeechKind::Message => card.text.add(Style::Remark, "message:"),
                SpeechKind::Float => card.text.add(Style::Remark, "floats:"),
                SpeechKind::Barter => card.text.add(Style::Remark, "opens barter"),
            }
            card.text.wordings("", &speech.texts);
        }
        for finding in &node.findings {
            card.report(&format!("line {}", finding.site.line), finding);
        }
        card
    }

    fn report(&mut self, place: &str, finding: &Finding) {
        let Finding {
            severity,
            message,
            rule,
            ..
        } = finding;
        self.severity = self.severity.max(Some(*severity));
        self.text.gap();
        let text = format!("{severity}, {place}: {message} [{rule}]");
        self.text.add(Style::Finding(*severity), &text);
    }

    /// Those of its inside and its outline.
    pub fn colours(&self) -> (&'static str, &'static str) {
        let (fill, outline) = match self.look {
            Look::Entry => ("#dff0dc", "#4c8548"),
            Look::Node => ("#fdf6e3", "#9a8450"),
            Look::Unreached | Look::Notes => ("#f6f6f6", "#8a8a8a"),
            Look::Exit => ("#e4e4e4", "#8a8a8a"),
            Look::Jump(_) => ("#e1ecf8", "#5d86b3"),
        };
        (
            fill,
            self.severity
                .map_or(outline, |it| Style::Finding(it).colour()),
        )
    }
}

impl Style {
    pub fn colour(self) -> &'static str {
        match self {
            Self::Title | Self::Words | Self::Gap => "#202020",
            Self::Condition => "#6a3d9a",
            Self::Remark => "#666666",
            Self::Finding(Severity::Note) => "#2a6496",
            Self::Finding(Severity::Warning) => "#b35c00",
            Self::Finding(Severity::Error) => "#c01c28",
        }
    }
}

impl Lines {
    fn new(columns: usize) -> Self {
        Self {
            lines: Vec::new(),
            columns,
        }
    }

    fn add(&mut self, style: Style, text: &str) {
        // XML cannot hold these, even escaped.
        let text = text.replace(
            |it: char| it.is_control() || matches!(it, '\u{FFFE}' | '\u{FFFF}'),
            " ",
        );
        let columns = if style == Style::Condition {
            CARD_COLUMNS
        } else {
            self.columns
        };
        let options =
            textwrap::Options::new(columns).word_splitter(textwrap::WordSplitter::NoHyphenation);
        let lines = textwrap::wrap(text.trim(), options);
        self.lines
            .extend(lines.into_iter().map(|line| (style, line.into_owned())));
    }

    fn gap(&mut self) {
        if !self.lines.is_empty() {
            self.lines.push((Style::Gap, String::new()));
        }
    }

    fn conditions(&mut self, conditions: &[String]) {
        conditions
            .iter()
            .for_each(|it| self.add(Style::Condition, it));
    }

    fn wordings(&mut self, lead: &str, texts: &[Text]) {
        match texts {
            [] => {}
            [only] => self.add(Style::Words, &format!("{lead}{}", only.text)),
            _ => {
                self.add(Style::Remark, &format!("{lead}one of {}:", texts.len()));
                for it in texts.iter().take(WORDINGS_SHOWN) {
                    self.add(Style::Words, &format!("• {}", it.text));
                }
                if texts.len() > WORDINGS_SHOWN {
                    self.add(
                        Style::Remark,
                        &format!("and {} more", texts.len() - WORDINGS_SHOWN),
                    );
                }
            }
        }
    }

    /// The number keeps the order of the source, which the layout does not.
    fn link(&mut self, number: Option<usize>, link: &Link) {
        let lead = number.map_or(String::new(), |number| format!("{number}. "));
        if link.kind == LinkKind::Call && link.conditions.is_empty() && number.is_none() {
            return;
        }
        self.gap();
        match (link.kind, link.conditions.as_slice()) {
            (LinkKind::Call, []) => self.add(Style::Remark, &format!("{lead}always")),
            (LinkKind::Call, [first, rest @ ..]) => {
                self.add(Style::Condition, &format!("{lead}{first}"));
                self.conditions(rest);
            }
            (LinkKind::Option, conditions) => {
                self.wordings(&lead, &link.texts);
                self.conditions(link.intelligence.as_slice());
                self.conditions(conditions);
            }
        }
    }
}

impl<'a> Diagram<'a> {
    pub fn of(conversation: &'a Conversation) -> Self {
        let (exits, nodes): (Vec<_>, Vec<_>) = conversation
            .nodes
            .iter()
            .partition(|it| it.kind == NodeKind::Exit);
        let tree = Tree::of(&nodes);
        let mut diagram = Self {
            title: &conversation.script,
            is_sideways: nodes.len() > MOST_FULLY_LINKED,
            cards: nodes.iter().map(|node| Card::of(node)).collect(),
            arrows: Vec::new(),
        };
        for (from, node) in nodes.iter().enumerate() {
            diagram.add_links(from, node, &tree);
        }
        let mut notes = Card::new(Look::Notes);
        notes.text.add(Style::Title, "Other findings");
        for finding in (exits.iter().flat_map(|it| &it.findings)).chain(&conversation.findings) {
            let file = finding.site.path.rsplit('/').next().unwrap_or_default();
            notes.report(&format!("{file}:{}", finding.site.line), finding);
        }
        diagram.cards.extend(notes.severity.map(|_| notes));
        diagram
    }

    fn add_links(&mut self, from: usize, node: &Node, tree: &Tree) {
        let mut arrows = BTreeMap::new();
        for (number, link) in (1..).zip(&node.links) {
            let unknown = link.targets.is_empty().then_some(None);
            for target in link.targets.iter().map(Some).chain(unknown) {
                let at = *arrows.entry(target).or_insert_with(|| {
                    let to = self.card_for(from, target, tree);
                    let label = Lines::new(LABEL_COLUMNS);
                    self.arrows.push(Arrow {
                        from,
                        to,
                        is_call: true,
                        label,
                    });
                    self.arrows.len() - 1
                });
                self.arrows[at].is_call &= link.kind == LinkKind::Call;
                self.arrows[at]
                    .label
                    .link((node.links.len() > 1).then_some(number), link);
            }
        }
    }

    /// A node's own card if it is near, and else a small new one.
    fn card_for(&mut self, from: usize, target: Option<&String>, tree: &Tree) -> usize {
        let (look, text) = match target.map(|name| (name, tree.index.get(name.as_str()))) {
            Some((_, Some(&to))) if tree.is_near(from, to) => return to,
            Some((name, Some(&to))) => (Look::Jump(to), format!("go to {name}")),
            Some((name, None)) => (Look::Exit, format!("end: {name}")),
            None => (Look::Exit, "no known node".into()),
        };
        let mut card = Card::new(look);
        card.text.add(Style::Words, &text);
        self.cards.push(card);
        self.cards.len() - 1
    }
}

/// The shortest way to each node.
struct Tree<'a> {
    index: BTreeMap<&'a str, usize>,
    /// A root is its own parent.
    parents: Vec<Option<usize>>,
}

impl<'a> Tree<'a> {
    fn of(nodes: &[&'a Node]) -> Self {
        let index = BTreeMap::from_iter(nodes.iter().map(|it| it.name.as_str()).zip(0..));
        let mut parents = vec![None; nodes.len()];
        let mut roots = Vec::from_iter(0..nodes.len());
        roots.sort_by_key(|&at| {
            (
                !nodes[at].name.eq_ignore_ascii_case("talk_p_proc"),
                nodes[at].kind != NodeKind::Entry,
            )
        });
        for root in roots {
            let mut waiting = VecDeque::from([(root, root)]);
            while let Some((parent, at)) = waiting.pop_front() {
                if parents[at].is_none() {
                    parents[at] = Some(parent);
                    let targets = nodes[at].links.iter().flat_map(|it| &it.targets);
                    waiting
                        .extend(targets.filter_map(|name| Some((at, *index.get(name.as_str())?))));
                }
            }
        }
        Self { index, parents }
    }

    /// A node, its parent, and so on to a root.
    fn way_back(&self, from: usize) -> Vec<usize> {
        let parent = |&at: &usize| self.parents[at].filter(|&parent| parent != at);
        std::iter::successors(Some(from), parent).collect()
    }

    /// Whether an arrow would be short. One that returns to an earlier node would not.
    fn is_near(&self, from: usize, to: usize) -> bool {
        if self.parents.len() > MOST_FULLY_LINKED {
            return from != to && self.parents[to] == Some(from);
        }
        let (here, there) = (self.way_back(from), self.way_back(to));
        here.last() == there.last() && !here.contains(&to) && here.len() <= there.len() + 1
    }
}
