//! The rules, one to a file. To add one, write its file and name it twice here.

use crate::Rule;

pub(crate) mod broken_file;
mod compile_error;

/// Every rule, in the order of the manual.
pub static RULES: &[&Rule] = &[&compile_error::RULE, &broken_file::RULE];
