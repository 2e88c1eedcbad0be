//! sslc's command line: switches first, then files, each with an optional `-o`.

use crate::commands::build::macro_definition;
use anyhow::{Context, Result};
use wayworn_ssl::Options;

#[derive(Default)]
pub struct Flags {
    pub options: Options,
    pub no_warnings: bool,
    pub no_logo: bool,
    pub preprocess_only: bool,
    pub full_paths: bool,
    pub debug: bool,
    pub dump_tree: bool,
    /// Each file or pattern, with the name given for its output.
    pub inputs: Vec<(String, Option<String>)>,
}

impl Flags {
    pub fn parse(words: Vec<String>) -> Result<Self> {
        let mut flags = Self::default();
        flags.options.preprocess = false;
        let mut words = words.into_iter().peekable();
        while let Some(switch) = words.next_if(|word| word.starts_with('-')) {
            flags.switch(&switch[1..])?;
        }
        while let Some(input) = words.next() {
            let output = words
                .next_if_eq("-o")
                .map(|_| words.next().context("-o needs a file name after it"));
            flags.inputs.push((input, output.transpose()?));
        }
        Ok(flags)
    }

    /// As in sslc, only the first letter tells switches apart.
    fn switch(&mut self, switch: &str) -> Result<()> {
        let (letter, value) = switch.split_at(switch.ceil_char_boundary(1));
        let options = &mut self.options;
        match letter {
            // Nothing here waits for a key, and warnings are on already.
            "q" | "w" | "-" => {}
            "n" => self.no_warnings = true,
            "l" => self.no_logo = true,
            "b" => options.original_language = true,
            "p" => options.preprocess = true,
            "P" => (options.preprocess, self.preprocess_only) = (true, true),
            "F" => self.full_paths = true,
            "d" => self.debug = true,
            "D" => self.dump_tree = true,
            "s" => options.short_circuit = true,
            "O" if value.is_empty() => options.level = 2.into(),
            "O" => options.level = value.parse().unwrap_or(0).into(),
            "m" => options.defines.push(macro_definition(value)?),
            "I" => options.include_dirs.push(value.to_owned()),
            _ => eprintln!("warning: unknown option -{switch}"),
        }
        Ok(())
    }
}
