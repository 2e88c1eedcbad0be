//! What a project may reach on disk. It may have come from a stranger, links and all.

use std::io;
use std::path::{Path, PathBuf};

/// The header by which sfall's folder of them is known.
const SFALL_HEADER: &str = "sfall.h";

/// The paths that the user named, with everything under them.
#[derive(Clone, Debug, Default)]
pub struct Bounds(Vec<PathBuf>);

impl Bounds {
    /// A path that does not exist adds nothing.
    pub fn new(named: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let real = |path: &Path| Path::new(".").join(path).canonicalize().ok();
        Self(Vec::from_iter(
            named.into_iter().filter_map(|path| real(path.as_ref())),
        ))
    }

    /// Whether `path` exists within bounds, once every link in it is followed.
    pub fn holds(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|real| self.holds_real(&real))
    }

    /// Refuses a file that is out of bounds, unless it is one of sfall's headers. Mods link to
    /// those, and they are public.
    pub fn check_reading(&self, file: &Path) -> io::Result<()> {
        let real = file.canonicalize()?;
        let is_sfalls = || {
            let is_header = real
                .extension()
                .is_some_and(|it| it.eq_ignore_ascii_case("h"));
            is_header && real.with_file_name(SFALL_HEADER).is_file()
        };
        match self.holds_real(&real) || is_sfalls() {
            true => Ok(()),
            false => Err(io::Error::other(
                "a symbolic link or a path leads out of the project here; copy the files in, \
                 or name their folder with --base (-I for the compiler)",
            )),
        }
    }

    fn holds_real(&self, real: &Path) -> bool {
        self.0.iter().any(|named| real.starts_with(named))
    }
}
