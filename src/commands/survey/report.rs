//! What a survey found, gathered by kind and by script.

use serde::Serialize;
use serde_json::json;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use wayworn_engine::Event;
use wayworn_engine::time::Ticks;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Panic,
    /// The script called something that Wayworn lacks.
    Unimplemented,
    Fault,
    Warning,
}

#[derive(Default)]
pub struct Report {
    pub counts: Counts,
    /// The maps that would not let the player stay for the whole time.
    pub cut_short: Vec<String>,
    /// By severity and cause, and then by script.
    findings: BTreeMap<(Severity, String), BTreeMap<String, Finding>>,
    speakers: BTreeSet<String>,
    digests: BTreeMap<String, crc32fast::Hasher>,
}

#[derive(Default, Serialize)]
pub struct Counts {
    pub maps: u64,
    pub ticks: u64,
    pub conversations: u64,
    pub answers: u64,
    pub actions: u64,
}

#[derive(Default)]
struct Finding {
    /// As it was first reported.
    text: String,
    places: BTreeSet<String>,
}

impl Report {
    pub fn note(&mut self, severity: Severity, script: &str, text: &str, place: &str) {
        let cause = cause_of(script, text);
        let severity = match cause.ends_with("is not supported") {
            true => Severity::Unimplemented,
            false => severity,
        };
        let finding = Finding {
            text: text.to_owned(),
            places: [place.to_owned()].into(),
        };
        self.add((severity, cause.to_owned()), script.to_owned(), finding);
    }

    fn add(&mut self, kind: (Severity, String), script: String, finding: Finding) {
        let known = self.findings.entry(kind).or_default().entry(script);
        let first = || Finding {
            text: finding.text,
            ..Finding::default()
        };
        known.or_insert_with(first).places.extend(finding.places);
    }

    pub fn meet(&mut self, speaker: &str) {
        self.counts.conversations += 1;
        self.speakers.insert(speaker.to_owned());
    }

    pub fn has_met(&self, speaker: &str) -> bool {
        self.speakers.contains(speaker)
    }

    /// Only a fault's cause counts, since its place differs between levels of optimisation.
    pub fn digest(&mut self, speaker: &str, event: &Event) {
        let bytes = match event {
            Event::Fault { script, text } => cause_of(script, text).into(),
            _ => serde_json::to_vec(event).expect("events are plain data"),
        };
        let digest = self.digests.entry(speaker.to_owned()).or_default();
        digest.update(&bytes);
    }

    pub fn extend(&mut self, others: Vec<Self>) {
        for other in others {
            self.counts.maps += other.counts.maps;
            self.counts.ticks += other.counts.ticks;
            self.counts.conversations += other.counts.conversations;
            self.counts.answers += other.counts.answers;
            self.counts.actions += other.counts.actions;
            self.cut_short.extend(other.cut_short);
            self.speakers.extend(other.speakers);
            for (kind, scripts) in other.findings {
                for (script, finding) in scripts {
                    self.add(kind.clone(), script, finding);
                }
            }
            for (speaker, digest) in other.digests {
                self.digests.entry(speaker).or_default().combine(&digest);
            }
        }
    }

    pub fn is_clean(&self) -> bool {
        let mut kinds = self.findings.keys();
        kinds.all(|(severity, _)| *severity == Severity::Warning)
    }

    fn checksums(&self) -> BTreeMap<&str, String> {
        let checksum = |digest: &crc32fast::Hasher| format!("{:08x}", digest.clone().finalize());
        let digests = self.digests.iter();
        digests
            .map(|(script, digest)| (script.as_str(), checksum(digest)))
            .collect()
    }

    pub fn to_json(&self) -> serde_json::Value {
        let findings = self
            .findings
            .iter()
            .flat_map(|((severity, cause), scripts)| {
                scripts.iter().map(move |(script, finding)| {
                    json!({
                        "kind": severity,
                        "cause": cause,
                        "script": script,
                        "message": finding.text,
                        "places": finding.places,
                    })
                })
            });
        json!({
            "counts": self.counts,
            "cut_short": self.cut_short,
            "findings": findings.collect::<Vec<_>>(),
            "digests": self.checksums(),
        })
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        for (script, checksum) in self.checksums() {
            writeln!(out, "{checksum} {script}")?;
        }
        for ((severity, cause), scripts) in &self.findings {
            writeln!(out, "{}: {cause}", severity.name())?;
            for (script, Finding { text, places }) in scripts {
                let whereabouts = text
                    .split_once(cause.as_str())
                    .map_or("", |(before, _)| before);
                let whereabouts = match whereabouts.trim_end_matches([':', ' ']) {
                    "" => script,
                    whereabouts => whereabouts,
                };
                let places = crate::output::first_few(places.iter());
                writeln!(out, "  {whereabouts} (on {places})")?;
            }
        }
        if !self.cut_short.is_empty() {
            let maps = self.cut_short.join(", ");
            writeln!(
                out,
                "The player could not stay for the whole time on: {maps}"
            )?;
        }
        self.write_summary(out)
    }

    fn write_summary(&self, out: &mut impl Write) -> io::Result<()> {
        let Counts {
            maps,
            ticks,
            conversations,
            answers,
            actions,
        } = self.counts;
        let (minutes, scripts) = (ticks / Ticks::MINUTE.0, self.speakers.len());
        writeln!(
            out,
            "maps: {maps}, game minutes: {minutes}, actions: {actions}, \
             conversations: {conversations} (scripts: {scripts}), answers: {answers}"
        )?;
        use Severity::*;
        let totals = [Panic, Unimplemented, Fault, Warning].map(|severity| {
            let kinds = self.findings.iter().filter(|((of, _), _)| *of == severity);
            let count: usize = kinds.map(|(_, scripts)| scripts.len()).sum();
            format!("{}: {count}", severity.name())
        });
        writeln!(out, "{}", totals.join(", "))
    }
}

impl Severity {
    fn name(self) -> &'static str {
        match self {
            Self::Panic => "panic",
            Self::Unimplemented => "unimplemented",
            Self::Fault => "fault",
            Self::Warning => "warning",
        }
    }
}

/// A fault's first line, without the place that it starts with.
fn cause_of<'a>(script: &str, text: &'a str) -> &'a str {
    let line = text.lines().next().unwrap_or_default();
    let after_script = line.split_once(&format!(" of {script}"));
    after_script
        .and_then(|(_, rest)| rest.split_once(": "))
        .map_or(line, |(_, cause)| cause)
}
