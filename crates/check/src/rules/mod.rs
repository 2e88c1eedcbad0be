//! The rules, one to a file. To add one, write its file and name it twice here.

use crate::Rule;

pub(crate) mod broken_file;
pub(crate) mod caps_check_mismatch;
mod compile_error;
pub(crate) mod no_option_for_iq;
pub(crate) mod node_never_reached;
pub(crate) mod node_without_reply;
pub(crate) mod repeatable_reward;
pub(crate) mod reply_lost;
pub(crate) mod script_fault;

/// Every rule, in the order of the manual.
pub static RULES: &[&Rule] = &[
    &compile_error::RULE,
    &broken_file::RULE,
    &no_option_for_iq::RULE,
    &node_without_reply::RULE,
    &reply_lost::RULE,
    &script_fault::RULE,
    &repeatable_reward::RULE,
    &caps_check_mismatch::RULE,
    &node_never_reached::RULE,
];
