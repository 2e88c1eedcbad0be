//! Errors and warnings, as data and as text.

use crate::limits;
use crate::source::{Location, Pos, SourceMap};
use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use std::fmt;

/// Whether a script can still be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Severity {
    Error,
    Warning,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
        })
    }
}

/// Something wrong in a script. `Display` gives one line; [`Diagnostic::render`] shows the source.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: String,
    /// What the author wrote. `None` when the script could not be read.
    pub location: Option<Location>,
    /// Related places: the way in through macros, outermost first, or an earlier definition.
    pub notes: Vec<Note>,
    pub help: Option<String>,
    /// Where an include that is missing was first looked for.
    pub missing_file: Option<String>,
}

/// A second place that explains a [`Diagnostic`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Note {
    pub message: String,
    pub location: Location,
}

impl Diagnostic {
    /// An error that belongs to no line.
    pub fn error(message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            message: message.into(),
            location: None,
            notes: Vec::new(),
            help: None,
            missing_file: None,
        }
    }

    /// Several lines that show the source, with terminal colours if asked.
    pub fn render(&self, colour: bool) -> String {
        fn snippet(place: &Location) -> Snippet<'_, annotate_snippets::Annotation<'_>> {
            Snippet::source(&place.text)
                .path(&*place.path)
                .line_start(place.line as usize)
                .annotation(AnnotationKind::Primary.span(place.span.clone()))
        }
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let main = level
            .primary_title(&self.message)
            .elements(self.location.iter().map(snippet))
            .elements(self.help.iter().map(|help| Level::HELP.message(help)));
        let notes = self.notes.iter().map(|note| {
            Level::NOTE
                .secondary_title(&note.message)
                .element(snippet(&note.location))
        });
        let groups: Vec<_> = std::iter::once(main).chain(notes).collect();
        let renderer = if colour {
            Renderer::styled()
        } else {
            Renderer::plain()
        };
        renderer.render(&groups)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.location {
            write!(f, "{}:{}:{}: ", place.path, place.line, place.column)?;
        }
        write!(f, "{}: {}", self.severity, self.message)?;
        self.help.iter().try_for_each(|help| write!(f, " ({help})"))
    }
}

impl std::error::Error for Diagnostic {}

/// A diagnostic whose places have not been looked up yet.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pos: Pos,
    related: Option<(&'static str, Pos)>,
    diagnostic: Diagnostic,
}

impl Fault {
    pub fn error(pos: Pos, message: impl Into<String>) -> Self {
        Self {
            pos,
            related: None,
            diagnostic: Diagnostic::error(message),
        }
    }

    pub fn warning(pos: Pos, message: impl Into<String>) -> Self {
        let mut fault = Self::error(pos, message);
        fault.diagnostic.severity = Severity::Warning;
        fault
    }

    pub fn help(mut self, help: impl Into<Option<String>>) -> Self {
        self.diagnostic.help = help.into();
        self
    }

    pub fn see(mut self, message: &'static str, pos: Pos) -> Self {
        self.related = Some((message, pos));
        self
    }

    pub fn missing_file(mut self, path: String) -> Self {
        self.diagnostic.missing_file = Some(path);
        self
    }

    fn locate(self, map: &SourceMap) -> Diagnostic {
        const MACROS_SHOWN: usize = 4;
        let mut inside = self.pos;
        let mut steps: Vec<_> = map
            .macros(self.pos)
            .map(|used| (used.name, std::mem::replace(&mut inside, used.call)))
            .collect();
        if steps.len() > MACROS_SHOWN {
            steps.drain(MACROS_SHOWN / 2..steps.len() - MACROS_SHOWN / 2);
        }
        let macros = steps.into_iter().rev().map(|(name, pos)| Note {
            message: format!("in the macro `{name}`"),
            location: map.spelled(pos),
        });
        let related = self.related.map(|(message, pos)| Note {
            message: message.into(),
            location: map.spelled(map.written(pos)),
        });
        Diagnostic {
            location: Some(map.spelled(map.written(self.pos))),
            notes: macros.chain(related).collect(),
            ..self.diagnostic
        }
    }
}

/// The work in hand was abandoned, and the reason is already in [`Faults`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stop;

#[derive(Default)]
pub(crate) struct Faults {
    list: Vec<Fault>,
    errors: usize,
    warnings: usize,
}

impl Faults {
    #[cold]
    pub fn add(&mut self, fault: Fault) -> Stop {
        let count = match fault.diagnostic.severity {
            Severity::Error => &mut self.errors,
            Severity::Warning => &mut self.warnings,
        };
        *count += 1;
        if *count <= limits::DIAGNOSTICS {
            self.list.push(fault);
        }
        Stop
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    pub fn is_full(&self) -> bool {
        self.errors >= limits::DIAGNOSTICS
    }

    pub fn locate(self, map: &SourceMap) -> Vec<Diagnostic> {
        let mut located = Vec::new();
        for diagnostic in self.list.into_iter().map(|fault| fault.locate(map)) {
            // A macro that uses its argument twice repeats the argument's faults.
            if !located.contains(&diagnostic) {
                located.push(diagnostic);
            }
        }
        located
    }
}
