//! Instructions as text, with labels, names and source lines.

use super::Script;
use super::roles::{self, Role};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io::{self, Write};
use std::sync::Arc;
use wayworn_formats::script::{Instruction, IntFile, Procedure, SourceLine};
use wayworn_formats::text::CodePage;
use wayworn_ssl::Sources as _;

/// A script's procedures, in the order of their code.
pub struct Listing<'a> {
    pub sections: Vec<Section>,
    script: &'a Script,
    code_page: CodePage,
    /// The names of the addresses that code refers to.
    labels: BTreeMap<u32, String>,
}

pub struct Section {
    pub name: String,
    heading: String,
    rows: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    address: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
    instruction: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    operand: Option<String>,
    /// The procedure or variable that the operand numbers.
    #[serde(skip_serializing_if = "Option::is_none")]
    refers_to: Option<String>,
    #[serde(skip)]
    source: Option<SourceLine>,
}

const FLAG_WORDS: [(u32, &str); 7] = [
    (Procedure::IMPORT, "import "),
    (Procedure::EXPORT, "export "),
    (Procedure::CRITICAL, "critical "),
    (Procedure::PURE, "pure "),
    (Procedure::INLINE, "inline "),
    (Procedure::TIMED, "timed "),
    (Procedure::CONDITIONAL, "conditional "),
];

impl<'a> Listing<'a> {
    pub fn new(script: &'a Script, code_page: CodePage) -> Self {
        let file = &script.file;
        let code: Vec<_> = file.instructions_from(file.code_start()).collect();
        let roles = roles::find(&code);
        let mut listing = Self {
            sections: Vec::new(),
            script,
            code_page,
            labels: BTreeMap::new(),
        };
        let mut starts = listing.empty_sections();
        listing.labels = labels(&code, &roles, &starts);
        let mut rest = code.iter().zip(roles).peekable();
        while let Some((_, mut section)) = starts.pop() {
            let end = starts.last().map_or(u32::MAX, |(start, _)| *start);
            while let Some((&(address, instruction), role)) = rest.next_if(|(at, _)| at.0 < end) {
                section.rows.push(listing.row(address, instruction, role));
            }
            listing.sections.push(section);
        }
        listing
    }

    /// Each section with its address, last first.
    fn empty_sections(&self) -> Vec<(u32, Section)> {
        let section = |name: &str, heading| Section {
            name: name.into(),
            heading,
            rows: Vec::new(),
        };
        let file = &self.script.file;
        let mut sections = vec![(
            file.code_start(),
            section("initialiser", "initialiser".into()),
        )];
        for (index, procedure) in file.procedures.iter().enumerate().skip(1) {
            let name = self.identifier(procedure.name);
            let flags = FLAG_WORDS.iter().filter(|(flag, _)| procedure.is(*flag));
            let flags: String = flags.map(|(_, word)| *word).collect();
            let arguments = wayworn_formats::count(procedure.arguments as usize, "argument");
            let heading = format!("{flags}procedure {name}  ; number {index}, {arguments}");
            sections.push((procedure.body, section(&name, heading)));
        }
        sections.sort_by_key(|(address, _)| *address);
        sections.reverse();
        sections
    }

    fn row(&self, address: u32, instruction: Instruction, role: Role) -> Row {
        let (name, operand) = match instruction {
            Instruction::Op(op) => (op.name(), None),
            Instruction::Function(function) => (function.name(), None),
            Instruction::Unknown(opcode) => ("unknown", Some(format!("{opcode:#06X}"))),
            Instruction::Float(number) => ("push", Some(format!("{number:?}"))),
            Instruction::Str(offset) if role == Role::Identifier => {
                ("push", Some(self.identifier(offset)))
            }
            Instruction::Str(offset) => {
                let text = self.text(self.script.file.strings.get(offset), offset);
                ("push", Some(format!("\"{text}\"")))
            }
            Instruction::Int(number) => {
                let label = self
                    .labels
                    .get(&(number as u32))
                    .filter(|_| role == Role::Address);
                (
                    "push",
                    Some(label.cloned().unwrap_or_else(|| number.to_string())),
                )
            }
        };
        Row {
            address,
            label: self.labels.get(&address).cloned(),
            instruction: name,
            operand,
            refers_to: self.referent(instruction, role),
            source: self.script.lines.line_at(address),
        }
    }

    fn referent(&self, instruction: Instruction, role: Role) -> Option<String> {
        match (instruction, role) {
            (Instruction::Int(index @ 1..), Role::Procedure) => {
                Some(self.identifier(self.script.file.procedures.get(index as usize)?.name))
            }
            (Instruction::Int(index), Role::ScriptVariable) => {
                self.script.variable_names.get(index as usize).cloned()
            }
            _ => None,
        }
    }

    fn identifier(&self, offset: u32) -> String {
        self.text(self.script.file.identifiers.get(offset), offset)
    }

    fn text(&self, bytes: Option<&[u8]>, offset: u32) -> String {
        let Some(bytes) = bytes else {
            return format!("<nothing at offset {offset}>");
        };
        match self.code_page.decode(bytes) {
            text if text.contains(char::REPLACEMENT_CHARACTER) => bytes.escape_ascii().to_string(),
            text => text.escape_debug().to_string(),
        }
        .replace("\\'", "'")
    }

    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let mut sources = Sources::default();
        for (index, section) in self.sections.iter().enumerate() {
            writeln!(
                out,
                "{}{}",
                if index == 0 { "" } else { "\n" },
                section.heading
            )?;
            let mut shown = None;
            for row in &section.rows {
                if let Some(label) = row.label.as_ref().filter(|label| **label != section.name) {
                    writeln!(out, "{label}:")?;
                }
                if let Some(source) = row.source.as_ref().filter(|source| Some(*source) != shown) {
                    let text = sources.line(self, source);
                    writeln!(out, "        ; {source}: {text}")?;
                    shown = Some(source);
                }
                write!(out, "{:6}  {}", row.address, row.instruction)?;
                row.operand
                    .iter()
                    .try_for_each(|operand| write!(out, " {operand}"))?;
                row.refers_to
                    .iter()
                    .try_for_each(|name| write!(out, "  ; {name}"))?;
                writeln!(out)?;
            }
        }
        Ok(())
    }

    pub fn write_json(&self, out: &mut impl Write) -> anyhow::Result<()> {
        for section in &self.sections {
            for row in &section.rows {
                let mut object = serde_json::to_value(row)?;
                object["procedure"] = section.name.as_str().into();
                if let Some(source) = &row.source {
                    object["path"] = (*source.file).into();
                    object["line"] = source.line.into();
                }
                writeln!(out, "{object}")?;
            }
        }
        Ok(())
    }
}

/// Numbers the targets in address order. One that starts a procedure takes its name.
fn labels(
    code: &[(u32, Instruction)],
    roles: &[Role],
    starts: &[(u32, Section)],
) -> BTreeMap<u32, String> {
    let targets = code.iter().zip(roles).filter_map(|pushed| match pushed {
        ((_, Instruction::Int(address)), Role::Address) => Some(*address as u32),
        _ => None,
    });
    let mut targets: BTreeSet<_> = targets.collect();
    let mut labels = BTreeMap::from([(IntFile::EXIT, "exit".to_owned())]);
    for (address, section) in starts {
        if targets.remove(address) {
            labels.insert(*address, section.name.clone());
        }
    }
    targets.retain(|target| {
        code.binary_search_by_key(target, |(address, _)| *address)
            .is_ok()
    });
    labels.extend(
        targets
            .into_iter()
            .zip(1..)
            .map(|(target, number)| (target, format!("L{number}"))),
    );
    labels
}

/// The lines of each source file, read when first wanted.
#[derive(Default)]
struct Sources(HashMap<Arc<str>, Vec<String>>);

impl Sources {
    fn line(&mut self, listing: &Listing, source: &SourceLine) -> &str {
        let lines = self.0.entry(source.file.clone()).or_insert_with(|| {
            let files = &listing.script.sources;
            let bytes = files.find(&source.file).and_then(|it| files.read(&it).ok());
            let bytes = bytes.unwrap_or_default();
            let text = listing.code_page.read(&bytes);
            (text
                .lines()
                .map(|line| line.trim().replace(char::is_control, " ")))
            .collect()
        });
        (lines.get((source.line as usize).wrapping_sub(1))).map_or("", String::as_str)
    }
}
