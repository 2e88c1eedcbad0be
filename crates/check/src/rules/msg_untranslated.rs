use crate::analysis::Ints;
use crate::model::TextFile;
use crate::rule::Findings;
use crate::{Pass, Rule, Severity, Site};

pub static RULE: Rule = Rule {
    name: "msg-untranslated",
    severity: Severity::Warning,
    by_default: true,
    summary: "A translation lacks messages that the English file has.",
    explanation: "\
The engine falls back on English only for a whole file. A message that a translated file lacks \
reads `Error`. Each file is one finding, at the place of the first entry that it lacks.",
    pass: Pass::Text(check),
};

fn check(file: &TextFile, out: &mut Findings) {
    let (Ok(translated), Some(original)) = (&file.messages, file.original()) else {
        return;
    };
    let lacking = original
        .iter()
        .filter(|it| !it.text.is_empty() && translated.get(it.id).is_none());
    let missing: Ints = lacking.map(|message| message.id).collect();
    if let Some((first, _)) = missing.bounds() {
        let before = translated
            .iter()
            .take_while(|message| message.id < first)
            .last();
        let site = Site::new(file.path, before.map_or(1, |message| message.line));
        let message =
            format!("this translation lacks message {missing}, which the English file has");
        out.add(site, message)
            .involving(&TextFile::original_of(file.path));
    }
}

#[test]
fn a_missing_file_falls_back_but_a_missing_entry_does_not() {
    let files = [
        (
            "text/english/dialog/a.msg",
            "{1}{}{a}{2}{}{b}{3}{}{c}{4}{}{d}",
        ),
        ("text/english/dialog/b.msg", "{1}{}{a}"),
        (
            "text/german/dialog/a.msg",
            "{1}{}{a}\n{2}{}{b} <- lacks message 3, 4",
        ),
    ];
    crate::testing::expect(&RULE, crate::testing::fallout_mod, &files);
}
