//! A condition that stands by itself, as in a grid map.

use super::{Builder, Names, Reading};
use crate::world::Condition;
use wayworn_formats::Problem;
use wayworn_formats::files::SearchPath;
use wayworn_formats::world::parse_condition;

impl Condition {
    /// Reads what an encounter would have inside `If(...)`. A mistake is blamed on `line`.
    pub(crate) fn read(
        text: &str,
        line: u32,
        files: &SearchPath,
        names: &dyn Names,
    ) -> Result<Self, Problem> {
        let mut builder = Builder::new(files, Reading::AsWritten, names);
        let mut condition = Self::default();
        builder.add_clause(&mut condition, &parse_condition(text, line)?, line, false);
        builder
            .mistakes
            .into_iter()
            .next()
            .map_or(Ok(condition), Err)
    }
}
