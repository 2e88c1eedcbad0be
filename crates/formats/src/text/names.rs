//! When two names are one.
//!
//! A file's text is never normalised, because saves hold checksums and keys that were made
//! from it as written. Names are folded where they are looked up instead.

use unicode_normalization::UnicodeNormalization;

/// The spelling by which a name is looked up: in lower case, with each accent joined to its
/// letter, which macOS stores apart.
pub fn folded(name: &str) -> String {
    if name.is_ascii() {
        name.to_ascii_lowercase()
    } else {
        // Letter by letter, so that a name folds alike alone and within a path.
        name.nfc().flat_map(char::to_lowercase).collect()
    }
}

/// Whether two names are [`folded`] alike.
pub fn same_name(one: &str, other: &str) -> bool {
    if one.is_ascii() && other.is_ascii() {
        one.eq_ignore_ascii_case(other)
    } else {
        folded(one) == folded(other)
    }
}
