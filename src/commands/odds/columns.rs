//! Rows of text in aligned columns.

use std::io::{self, Write};
use std::ops::Range;

/// The columns in `numeric` are aligned to the right, and empty ones are left out.
pub fn write<const N: usize>(
    out: &mut impl Write,
    rows: &[[String; N]],
    numeric: Range<usize>,
) -> io::Result<()> {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: [usize; N] = std::array::from_fn(|column| width(column).unwrap_or(0));
    for row in rows {
        let mut line = String::new();
        for (column, cell) in row.iter().enumerate().filter(|it| widths[it.0] > 0) {
            let padding = " ".repeat(widths[column] - cell.chars().count());
            match numeric.contains(&column) {
                true => line.extend(["  ", &padding, cell]),
                false => line.extend(["  ", cell, &padding]),
            }
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
