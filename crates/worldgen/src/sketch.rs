//! A designer's rough map, painted in text.

use crate::{Layer, Size, Tile};

/// What one character of a sketch asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Paint {
    Sea,
    Land,
    Hills,
    Mountains,
}

/// A rough map that is stretched over the world: `~`, `.` or a blank for sea, `#` for land,
/// `n` for hills and `^` for mountains.
#[derive(Clone, Debug, PartialEq)]
pub struct Sketch(pub(crate) Layer<Paint>);

/// Why a sketch cannot be read. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {cause}")]
pub struct SketchError {
    pub line: usize,
    pub column: usize,
    pub cause: String,
}

const LEGEND: &str =
    "paint sea with `~`, `.` or a blank, land with `#`, hills with `n` and mountains with `^`";

impl Sketch {
    /// The most lines, and the most characters in a line.
    pub const MAX_SIDE: usize = 512;

    /// Reads a sketch. Short lines end in sea; empty lines before and after it are ignored.
    pub fn parse(text: &str) -> Result<Self, SketchError> {
        let lines = text.trim_start_matches('\u{feff}').trim_end().lines();
        let mut rows = Vec::new();
        for (line, text) in (1..)
            .zip(lines)
            .skip_while(|(_, text)| text.trim().is_empty())
        {
            let paints = (1..)
                .zip(text.trim_end().chars())
                .map(|(column, character)| {
                    let paint = if column > Self::MAX_SIDE || rows.len() == Self::MAX_SIDE {
                        Err(format!("a sketch can be at most {0}x{0}", Self::MAX_SIDE))
                    } else {
                        paint_for(character)
                    };
                    paint.map_err(|cause| SketchError {
                        line,
                        column,
                        cause,
                    })
                });
            let row = paints.collect::<Result<Vec<_>, _>>()?;
            if rows.len() < Self::MAX_SIDE {
                rows.push(row);
            }
        }
        if rows.iter().flatten().all(|&paint| paint == Paint::Sea) {
            let cause = format!("the sketch has no land; {LEGEND}");
            return Err(SketchError {
                line: 1,
                column: 1,
                cause,
            });
        }
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let at = |tile: Tile| {
            *rows[tile.y as usize]
                .get(tile.x as usize)
                .unwrap_or(&Paint::Sea)
        };
        Ok(Self(Layer::from_fn(
            Size::of(width as i32, rows.len() as i32),
            at,
        )))
    }

    /// The fraction of the sketch that is painted `paint` or higher.
    pub(crate) fn share_from(&self, paint: Paint) -> f32 {
        let cells = self.0.cells();
        cells.iter().filter(|&&cell| cell >= paint).count() as f32 / cells.len() as f32
    }

    pub(crate) fn land_share(&self) -> f32 {
        self.share_from(Paint::Land)
    }
}

fn paint_for(character: char) -> Result<Paint, String> {
    match character {
        '~' | '.' | ' ' | '\u{a0}' => Ok(Paint::Sea),
        '#' => Ok(Paint::Land),
        'n' | 'N' => Ok(Paint::Hills),
        '^' => Ok(Paint::Mountains),
        '\t' => Err("a tab has no fixed width; paint sea with `~`, `.` or blanks".into()),
        '\r' => Err(
            "this line ends in a bare carriage return; save the file with LF or CRLF line ends"
                .into(),
        ),
        other => Err(format!("{other:?} means nothing in a sketch; {LEGEND}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sketch_reads_the_same_however_it_was_saved() {
        let clean = Sketch::parse("~~~~\n~#^~\n~n~~\n").unwrap();
        assert_eq!(
            Sketch::parse("\u{feff}\r\n....  \r\n #^\r\n N\r\n\r\n"),
            Ok(clean)
        );
    }

    #[test]
    fn faults_are_placed() {
        let place = |text: &str| Sketch::parse(text).map_err(|e| (e.line, e.column)).err();
        assert_eq!(place("\n~~\n#x"), Some((3, 2)));
        assert_eq!(place("#\n\t#"), Some((2, 1)));
        assert_eq!(place("~~"), Some((1, 1)));
        assert_eq!(place(&"#".repeat(2000)), Some((1, 513)));
        assert_eq!(place(&"#\n".repeat(2000)), Some((513, 1)));
    }
}
