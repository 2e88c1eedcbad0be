//! What one thread keeps from script to script: spellings, scanned headers and macro bodies.

use super::macros::Macro;
use super::scan::{ScannedFile, Target, scan};
use crate::diagnostic::Fault;
use crate::source::SourceFile;
use crate::sources::{Sources, folder_of, join, tidy};
use crate::symbol::{Symbol, Symbols};
use crate::token::Token;
use crate::{Options, limits};
use rustc_hash::FxHashMap;
use std::fmt::Write;
use std::sync::{Arc, OnceLock};
use wayworn_formats::text::end_lines_with_line_feeds;

pub(crate) struct Library {
    pub symbols: Symbols,
    pub(super) macros: Vec<Macro>,
    pub(super) bodies: Vec<Token>,
    /// Every file scanned, in order of their bases.
    pub(super) files: Vec<Arc<SourceFile>>,
    /// The macros of [`Options::defines`].
    pub(super) predefined: Option<Arc<ScannedFile>>,
    by_path: FxHashMap<String, Arc<ScannedFile>>,
    /// What a name led to from a folder, misses included.
    by_name: FxHashMap<(Symbol, Symbol), Option<Arc<ScannedFile>>>,
    preprocess: bool,
    next_base: u32,
}

impl Library {
    /// The name under which messages show the macros of [`Options::defines`].
    pub const PREDEFINED: &str = "<options>";

    pub fn new(options: &Options) -> Self {
        let mut library = Self {
            symbols: Symbols::new(),
            macros: Vec::new(),
            bodies: Vec::new(),
            files: Vec::new(),
            predefined: None,
            by_path: FxHashMap::default(),
            by_name: FxHashMap::default(),
            preprocess: options.preprocess,
            next_base: 0,
        };
        if options.preprocess && !options.defines.is_empty() {
            let mut text = String::new();
            for (name, value) in &options.defines {
                _ = writeln!(text, "#define {name} {}", value.replace('\n', " "));
            }
            library.predefined = Some(library.add(Self::PREDEFINED, text.into_bytes()));
        }
        library
    }

    /// Whether it is time to start a new library, so that memory stays bounded.
    pub fn is_full(&self) -> bool {
        const KEPT_SOURCE_BYTES: u32 = 64 << 20;
        self.next_base > KEPT_SOURCE_BYTES
    }

    fn add(&mut self, path: &str, mut bytes: Vec<u8>) -> Arc<ScannedFile> {
        end_lines_with_line_feeds(&mut bytes);
        let base = self.next_base;
        // The end of a file is a position too.
        self.next_base += bytes.len() as u32 + 1;
        let source = SourceFile {
            path: path.into(),
            bytes,
            base,
            line_marks: Vec::new(),
            line_starts: OnceLock::new(),
        };
        let file = scan(source, self.preprocess, &mut self.symbols, &mut self.macros);
        self.files.push(file.source.clone());
        Arc::new(file)
    }

    /// Scans a file without keeping its tokens for other scripts.
    pub(super) fn read(
        &mut self,
        sources: &dyn Sources,
        path: &str,
    ) -> Result<Arc<ScannedFile>, String> {
        const ALL_SOURCE_BYTES: u32 = 1 << 30;
        if let Some(file) = self.by_path.get(path) {
            return Ok(file.clone());
        }
        let cause = match sources.read(path) {
            Err(error) => error.to_string(),
            Ok(bytes) if bytes.len() > limits::FILE_BYTES => {
                format!("it is larger than {} MiB", limits::FILE_BYTES >> 20)
            }
            Ok(_) if self.next_base > ALL_SOURCE_BYTES => "the script includes too much".into(),
            Ok(bytes) if matches!(bytes[..], [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) => {
                "it is saved as UTF-16; save it as UTF-8 or in the game's code page".into()
            }
            Ok(bytes) => return Ok(self.add(path, bytes)),
        };
        Err(format!("cannot read {path}: {cause}"))
    }

    fn include_from(
        &mut self,
        sources: &dyn Sources,
        folder: &str,
        name: Symbol,
    ) -> Result<Option<Arc<ScannedFile>>, String> {
        let key = (self.symbols.intern(folder.as_bytes()), name);
        if let Some(known) = self.by_name.get(&key) {
            return Ok(known.clone());
        }
        let mut found = None;
        if let Some(path) = sources.find(&join(folder, &self.symbols.display(name))) {
            let file = self.read(sources, &path)?;
            self.by_path.insert(path, file.clone());
            found = Some(file);
        }
        self.by_name.insert(key, found.clone());
        Ok(found)
    }

    /// Looks beside the `includer`, beside the `script`, and in `include_dirs`.
    /// A name in angle brackets tries `include_dirs` first.
    pub(super) fn include(
        &mut self,
        sources: &dyn Sources,
        target: Target,
        [includer, script]: [&str; 2],
        include_dirs: &[String],
    ) -> Result<Arc<ScannedFile>, Box<Fault>> {
        let listed = include_dirs.iter().map(String::as_str);
        let preferred = listed.clone().filter(|_| target.angled);
        for folder in preferred
            .chain([includer, script].map(folder_of))
            .chain(listed)
        {
            let found = self.include_from(sources, folder, target.name);
            if let Some(file) = found.map_err(|message| Fault::error(target.pos, message))? {
                return Ok(file);
            }
        }
        let name = self.symbols.display(target.name);
        let wanted = tidy(&join(folder_of(includer), &name));
        let folder = folder_of(&wanted);
        let last_folder = folder.rsplit('/').next().unwrap_or_default();
        let help = if last_folder.eq_ignore_ascii_case("sfall") {
            format!(
                "sfall's headers come with sfall, in `scripting/headers`: copy them to {folder}"
            )
        } else {
            format!("there is no {wanted}; `-I FOLDER` adds a place to look")
        };
        let fault = Fault::error(target.pos, format!("cannot find the include file `{name}`"));
        Err(fault.help(help).missing_file(wanted).into())
    }
}
