//! From a plane of symbols to lines of text.

use super::{BLANK, DOOR, Notation, Plane, Spot, WALL};

/// A drawing to print: the walls, perhaps with a sheet of labels laid over them.
pub(crate) struct Tracing<'a> {
    pub notation: Notation,
    pub walls: &'a Plane,
    /// Whether doors show as such, and not as walls.
    pub doors: bool,
    pub labels: Option<&'a Plane>,
    /// Whether other drawings must line up with this one.
    pub has_sheets: bool,
}

impl Tracing<'_> {
    /// The lines, without trailing blanks.
    pub fn lines(&self) -> Vec<String> {
        let count = self.notation.line_count(self.walls.height);
        let mut lines: Vec<_> = (0..count).map(|line| self.line(line)).collect();
        if self.notation != Notation::Boxed {
            self.pin_corners(&mut lines);
        }
        lines
    }

    fn line(&self, line: usize) -> String {
        let mut text = String::with_capacity(self.walls.columns());
        text.extend((0..self.walls.columns()).map(|column| match self.notation {
            Notation::Boxed => self.boxed((column, line)),
            _ => self.compact(column, 2 * line),
        }));
        text.truncate(text.trim_end().len());
        text
    }

    fn label(&self, spot: Spot) -> Option<char> {
        self.labels
            .map(|labels| labels.get(spot))
            .filter(|label| *label != BLANK)
    }

    fn edge(&self, spot: Spot, wall: char, door: char) -> char {
        self.label(spot).unwrap_or(match self.walls.get(spot) {
            BLANK => BLANK,
            WALL => wall,
            _ if !self.doors => wall,
            DOOR => door,
            // On a sheet, any other symbol could be taken for a label.
            _ if self.labels.is_some() && self.notation != Notation::Boxed => door,
            symbol => symbol,
        })
    }

    fn boxed(&self, spot @ (column, row): Spot) -> char {
        match (column % 2, row % 2) {
            (0, 0) => self.corner(spot),
            (0, _) => self.edge(spot, '|', DOOR),
            (_, 0) => self.edge(spot, '-', DOOR),
            _ => self.label(spot).unwrap_or(BLANK),
        }
    }

    fn corner(&self, (column, row): Spot) -> char {
        let drawn = |spot| self.walls.get(spot) != BLANK;
        let across = [
            drawn((column.wrapping_sub(1), row)),
            drawn((column + 1, row)),
        ];
        let down = [
            drawn((column, row.wrapping_sub(1))),
            drawn((column, row + 1)),
        ];
        // The map's own corners fix its size, whatever an editor trims.
        let outermost =
            || column % (self.walls.columns() - 1) == 0 && row % (self.walls.rows() - 1) == 0;
        match (across, down) {
            ([true, true], [false, false]) => '-',
            ([false, false], [true, true]) => '|',
            ([false, false], [false, false]) if !outermost() => BLANK,
            _ => '+',
        }
    }

    /// A character of the line that holds the level edges of `row` and what lies above them.
    fn compact(&self, column: usize, row: usize) -> char {
        let above = (column, row.wrapping_sub(1));
        if column % 2 == 1 {
            return self
                .label(above)
                .unwrap_or_else(|| self.edge((column, row), '_', '.'));
        }
        let drawn = |column| self.walls.get((column, row)) != BLANK;
        match self.edge(above, '|', '+') {
            BLANK
                if self.notation != Notation::Spaced
                    && (drawn(column.wrapping_sub(1)) || drawn(column + 1)) =>
            {
                '_'
            }
            symbol => symbol,
        }
    }

    /// Adds a `,` at a corner where open borders would leave the map's size or notation in doubt.
    fn pin_corners(&self, lines: &mut [String]) {
        let walls = self.walls;
        let first_row_has_uprights = (0..walls.columns())
            .step_by(2)
            .any(|column| walls.get((column, 1)) != BLANK);
        let shows_notation = lines.iter().any(|line| line.contains('_'));
        let pin_first = self.has_sheets || !first_row_has_uprights;
        if (lines[0].is_empty() && pin_first) || !shows_notation {
            lines[0].replace_range(..lines[0].len().min(1), ",");
        }
        let shows_width = lines
            .iter()
            .any(|line| line.chars().count() + 1 >= walls.columns());
        if let [.., last] = lines
            && (last.is_empty() || !shows_width)
        {
            let gap = walls.columns() - 1 - last.chars().count();
            last.extend(std::iter::repeat_n(BLANK, gap).chain([',']));
        }
    }
}
