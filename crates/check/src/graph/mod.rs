//! A script's conversation as nodes and links, and pictures of it.

mod diagram;
mod dot;
mod names;
mod read;
mod source;
mod svg;
mod text;

use crate::analysis::Script;
use crate::model::real_path;
use crate::{Finding, Site};
use diagram::Diagram;
use serde::Serialize;
use std::path::Path;
use wayworn_formats::Problem;

/// What a script can say, and where each answer leads.
#[derive(Debug, Serialize)]
pub struct Conversation {
    pub script: String,
    /// In the order written. Empty if the script holds no conversation.
    pub nodes: Vec<Node>,
    /// Those that are in no node.
    pub findings: Vec<Finding>,
}

/// A procedure that takes part in a conversation.
#[derive(Debug, Serialize)]
pub struct Node {
    pub name: String,
    pub kind: NodeKind,
    #[serde(flatten)]
    pub site: Site,
    #[serde(skip)]
    last_line: u32,
    /// Whether links lead to it from an entry, whatever their conditions.
    pub reached: bool,
    pub says: Vec<Speech>,
    pub links: Vec<Link>,
    pub findings: Vec<Finding>,
}

/// What part a [`Node`] plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum NodeKind {
    /// The engine calls it, as it does `talk_p_proc`.
    Entry,
    Node,
    /// It says nothing and leads nowhere, as `Node999` does.
    Exit,
}

/// Something that the speaker says or does.
#[derive(Debug, Serialize)]
pub struct Speech {
    pub kind: SpeechKind,
    pub line: u32,
    /// Outermost first, each with its keyword: `if`, `else if`, `unless`, `else` or `while`.
    pub conditions: Vec<String>,
    /// Its wordings, of which the player sees one.
    pub texts: Vec<Text>,
}

/// How a [`Speech`] is shown to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum SpeechKind {
    Reply,
    /// It waits to be read, and has no options.
    Message,
    /// It appears over someone's head.
    Float,
    Barter,
}

/// One wording. What is only known in play stands in braces.
#[derive(Debug, Serialize)]
pub struct Text {
    /// Its number in a message file, if it is one whole message.
    pub message: Option<i32>,
    pub text: String,
}

/// A way out of a node.
#[derive(Debug, Serialize)]
pub struct Link {
    pub kind: LinkKind,
    pub line: u32,
    /// Like [`Speech::conditions`].
    pub conditions: Vec<String>,
    pub texts: Vec<Text>,
    /// Such as `IN ≥ 4`.
    pub intelligence: Option<String>,
    /// The names of the nodes that it may lead to. Empty if only play can tell.
    pub targets: Vec<String>,
}

/// Who takes a [`Link`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum LinkKind {
    /// The player.
    Option,
    /// The script.
    Call,
}

impl Conversation {
    /// Paths are given from `root`, as those of a [`Report`](crate::Report) are.
    pub fn read(script: &Script, root: &Path) -> Result<Self, Problem> {
        let mut nodes = read::nodes(script)?;
        for node in &mut nodes {
            node.site.path = real_path(script.game.files(), root, &node.site.path).into();
        }
        Ok(Self {
            script: script
                .game
                .script_name(script.id)
                .unwrap_or_default()
                .into(),
            nodes,
            findings: Vec::new(),
        })
    }

    /// Puts each finding on the node that holds its line.
    pub fn annotate(&mut self, findings: Vec<Finding>) {
        for finding in findings {
            let Site { path, line, .. } = &finding.site;
            let holds = |node: &&mut Node| {
                node.site.path == *path && (node.site.line..=node.last_line).contains(line)
            };
            match self.nodes.iter_mut().find(holds) {
                Some(node) => node.findings.push(finding),
                None => self.findings.push(finding),
            }
        }
    }

    /// For Graphviz to lay out.
    pub fn to_dot(&self) -> String {
        dot::write(&Diagram::of(self))
    }

    /// A finished picture, unless the conversation is too large to lay out.
    pub fn to_svg(&self) -> Result<String, Problem> {
        svg::write(&Diagram::of(self))
    }
}
