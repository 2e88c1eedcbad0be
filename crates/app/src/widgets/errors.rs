//! A compiler's errors, in a font whose columns do not line up.

use crate::theme;
use egui::text::{LayoutJob, TextFormat};
use egui::{Color32, Stroke};
use std::ops::Range;

/// `errors` as written for a terminal, with each row of carets turned into an underline.
pub fn error_text(errors: &str) -> LayoutJob {
    let plain = |colour: Color32| TextFormat::simple(theme::sans(15.0), colour);
    let mut job = LayoutJob::default();
    let mut lines = errors.lines().filter(|it| it.trim() != "|").peekable();
    while let Some(line) = lines.next() {
        let marked = lines.peek().and_then(|next| carets(next));
        match marked {
            Some(columns) => {
                lines.next();
                let byte = |column| {
                    line.char_indices()
                        .nth(column)
                        .map_or(line.len(), |it| it.0)
                };
                let (start, end) = (byte(columns.start), byte(columns.end));
                let underlined = TextFormat {
                    underline: Stroke::new(1.5, theme::ACCENT),
                    ..plain(theme::ACCENT)
                };
                job.append(&line[..start], 0.0, plain(theme::TEXT));
                job.append(&line[start..end], 0.0, underlined);
                job.append(&line[end..], 0.0, plain(theme::TEXT));
            }
            None => job.append(line, 0.0, plain(theme::BAD)),
        }
        if lines.peek().is_some() {
            job.append("\n", 0.0, plain(theme::TEXT));
        }
    }
    job
}

/// The columns that a line such as `  |   ^^^` points at.
fn carets(line: &str) -> Option<Range<usize>> {
    let marks = line.trim().strip_prefix('|')?.trim_start();
    let start = line.find('^')?;
    (marks.bytes().all(|it| it == b'^')).then_some(start..start + marks.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn carets_become_an_underline() {
        let job = error_text("unknown name\n  |\n3 | say(\"é\" + cat);\n  |           ^^^");
        assert_eq!(job.text, "unknown name\n3 | say(\"é\" + cat);");
        let is_underlined = |it: &&egui::text::LayoutSection| it.format.underline != Stroke::NONE;
        let range = &job.sections.iter().find(is_underlined).unwrap().byte_range;
        assert_eq!(&job.text[range.start.0..range.end.0], "cat");
    }
}
