//! One check of a project, from its files to a sorted list of findings.

use crate::explore::explore;
use crate::model::{self, Model, TextFile};
use crate::rule::Findings;
use crate::rules::broken_file;
use crate::scenario::dialogue_procedures;
use crate::settings::Settings;
use crate::suppression::Suppressions;
use crate::{Finding, Pass, RULES, Rule, Severity, Site};
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use wayworn_engine::{Game, Project};
use wayworn_formats::Problem;
use wayworn_formats::files::SearchPath;
use wayworn_formats::text::{self, CodePage};

/// Hears how far a long run has come. Any thread may call it.
pub trait Progress: Sync {
    /// A stage of `steps` steps begins.
    fn begin(&self, _stage: &str, _steps: usize) {}
    /// One of them is done.
    fn step(&self) {}
}

impl Progress for () {}

/// What to check.
pub struct Options<'a> {
    /// The folder that the paths of findings are relative to.
    pub root: PathBuf,
    /// Folders and archives that the project lies over. Nothing in them is reported.
    pub bases: Vec<PathBuf>,
    /// Files and folders under `root`. If there are any, only what involves them is reported.
    pub only: Vec<PathBuf>,
    /// If there are any, only these run, whatever the project's settings.
    pub rules: Vec<&'static Rule>,
    pub progress: &'a dyn Progress,
}

impl Default for Options<'_> {
    fn default() -> Self {
        Self {
            root: PathBuf::new(),
            bases: Vec::new(),
            only: Vec::new(),
            rules: Vec::new(),
            progress: &(),
        }
    }
}

/// What a check found.
#[derive(Debug, Default)]
pub struct Report {
    /// By path and line.
    pub findings: Vec<Finding>,
    /// How many more a comment or a setting silenced.
    pub suppressed: usize,
    /// Sentences on what was covered and what could not be.
    pub remarks: Vec<String>,
}

/// Runs the rules. A project that does not open is a finding, if one of its files is to blame.
pub fn check(project: Project, options: &Options) -> Result<Report, Problem> {
    let run = Run {
        settings: Settings::read(&project)?,
        files: project.files.clone(),
        options,
    };
    let manifest = project.manifest.clone();
    let mut report = Report::default();
    let found = match Game::open(project) {
        Ok(game) => run.find(&game, &mut report.remarks),
        Err(problem) if problem.path.is_empty() => return Err(problem),
        Err(problem) => {
            let path = model::path_shown_as(&run.files, &problem.path).unwrap_or(manifest);
            let site = Site::new(&path, problem.line.unwrap_or(1));
            report.findings = vec![Finding::new(&broken_file::RULE, site, problem.message)];
            run.resolve(&mut report.findings);
            report.remarks = vec!["The project does not open, so nothing else was checked.".into()];
            return Ok(report);
        }
    };
    run.finish(found, &mut report);
    Ok(report)
}

pub(crate) struct Run<'a> {
    pub options: &'a Options<'a>,
    settings: Settings,
    files: SearchPath,
}

impl Run<'_> {
    fn find(&self, game: &Game, remarks: &mut Vec<String>) -> Vec<Finding> {
        let (found, subjects) = (Mutex::new(Vec::new()), Mutex::new(Vec::new()));
        let explores = self.rules().any(|rule| matches!(rule.pass, Pass::Explorer));
        let model = Model::read_showing(game, self.options.progress, &|script| {
            let mut findings = self.apply(|pass, out| {
                if let Pass::Script(look) = pass {
                    look(script, out);
                }
            });
            for finding in &mut findings {
                finding.involving(script.path);
            }
            found.lock().expect("no rule panics").extend(findings);
            if explores && self.covers(script.path) {
                let subject = (script.id, dialogue_procedures(script));
                subjects.lock().expect("no rule panics").push(subject);
            }
        });
        let mut found = found.into_inner().expect("no rule panics");
        found.extend(self.apply(|pass, out| {
            if let Pass::Project(look) = pass {
                look(&model, out);
            }
        }));
        found.extend(self.in_texts(game));
        remarks.extend(model.remarks());
        if explores {
            let subjects = subjects.into_inner().expect("no rule panics");
            found.extend(explore(&model, subjects, self.options.progress, remarks));
        }
        found
    }

    fn in_texts(&self, game: &Game) -> Vec<Finding> {
        if !self.rules().any(|rule| matches!(rule.pass, Pass::Text(_))) {
            return Vec::new();
        }
        let mut paths = TextFile::paths(game);
        paths.retain(|path| self.covers(path) || self.covers(&TextFile::original_of(path)));
        self.options.progress.begin("Reading text", paths.len());
        let in_file = |path: &String| {
            self.options.progress.step();
            let file = TextFile::read(game, path);
            self.apply(|pass, out| {
                if let Pass::Text(look) = pass {
                    look(&file, out);
                }
            })
        };
        paths.par_iter().flat_map_iter(in_file).collect()
    }

    fn apply(&self, look: impl Fn(Pass, &mut Findings)) -> Vec<Finding> {
        let mut found = Vec::new();
        for rule in self.rules() {
            let list = &mut found;
            look(rule.pass, &mut Findings { rule, list });
        }
        found
    }

    /// The rules that are on.
    pub fn rules(&self) -> impl Iterator<Item = &'static Rule> {
        (RULES.iter().copied()).filter(|rule| self.severity(rule).is_some())
    }

    fn severity(&self, rule: &Rule) -> Option<Severity> {
        let (asked, set) = (&self.options.rules, self.settings.severity(rule));
        match asked.iter().any(|it| it.name == rule.name) {
            true => set.or(Some(rule.severity)),
            false => set.filter(|_| asked.is_empty()),
        }
    }

    /// Whether the file at `path` in the search path is the project's own, and was asked about.
    pub fn covers(&self, path: &str) -> bool {
        let Options { bases, only, .. } = self.options;
        let shown = self.files.display(path);
        let within = |folder: &PathBuf| Path::new(&shown).starts_with(without_dot(folder));
        let is_asked = |asked| Path::new(&self.real_path(path)).starts_with(asked);
        !bases.iter().any(within) && (only.is_empty() || only.iter().any(is_asked))
    }

    fn real_path(&self, path: &str) -> String {
        model::real_path(&self.files, &self.options.root, path)
    }

    fn finish(&self, mut found: Vec<Finding>, report: &mut Report) {
        let is_on = |finding: &mut Finding| {
            let rule = Rule::named(finding.rule).ok();
            let severity = rule.and_then(|rule| self.severity(rule));
            severity.is_some_and(|severity| {
                finding.severity = severity;
                true
            })
        };
        found.retain_mut(is_on);
        found
            .retain(|it| (it.involves.iter().chain([&it.site.path])).any(|path| self.covers(path)));
        // A header's code is met once for each script that includes it.
        found.sort_by(|a, b| order(a).cmp(&order(b)));
        found.dedup_by(|a, b| order(a) == order(b));
        report.suppressed = self.resolve(&mut found);
        found.sort_by(|a, b| order(a).cmp(&order(b)));
        report.findings = found;
    }

    /// Gives findings their real paths and their lines' text. Drops and counts the suppressed.
    fn resolve(&self, found: &mut Vec<Finding>) -> usize {
        let mut silenced = BTreeSet::new();
        let mut position = 0..;
        for findings in found.chunk_by_mut(|a, b| a.site.path == b.site.path) {
            let text = self.text_of(&findings[0].site.path);
            let path = self.real_path(&findings[0].site.path);
            let lines = Vec::from_iter(text.lines());
            let comments = Suppressions::of(&lines);
            for (finding, position) in findings.iter_mut().zip(&mut position) {
                let (rule, line) = (finding.rule, finding.site.line);
                if comments.allow(rule, line) || self.settings.allows(rule, &path) {
                    silenced.insert(position);
                }
                finding.site.path = path.as_str().into();
                let source = lines.get((line as usize).saturating_sub(1));
                finding.source = source.map(|line| line.trim_end().to_owned());
            }
        }
        let mut position = 0..;
        found.retain(|_| position.next().is_some_and(|at| !silenced.contains(&at)));
        silenced.len()
    }

    /// Empty for a binary file.
    fn text_of(&self, path: &str) -> String {
        let bytes = self.files.read(path).unwrap_or_default();
        let code_page =
            TextFile::language_of(path).map_or(CodePage::WESTERN, CodePage::of_language);
        let text = text::read(&bytes).unwrap_or_else(|_| code_page.read(&bytes).into_owned());
        if text.contains('\0') {
            String::new()
        } else {
            text
        }
    }
}

fn order(finding: &Finding) -> (&Site, &str, &str) {
    (&finding.site, finding.rule, &finding.message)
}

pub(crate) fn without_dot(path: &Path) -> &Path {
    path.strip_prefix(".").unwrap_or(path)
}
