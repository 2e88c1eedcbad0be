//! The rules, one to a file. To add one, write its file and name it twice here.

use crate::Rule;

pub(crate) mod broken_file;
pub(crate) mod caps_check_mismatch;
mod comparison_as_index;
mod compile_error;
mod compile_warning;
mod constant_condition;
mod duplicate_timer;
mod encounter_never_picked;
mod encounter_out_of_reach;
mod encounter_table_empty;
mod exit_to_nowhere;
mod gvar_out_of_range;
mod ignored_setting;
mod integer_division;
mod lock_without_key;
mod lvar_out_of_range;
mod macro_escapes_if;
mod missing_else;
mod missing_export;
mod missing_message;
mod misspelt_art;
mod msg_commented_entry;
mod msg_duplicate_id;
mod msg_encoding;
mod msg_syntax;
mod msg_untranslated;
pub(crate) mod no_option_for_iq;
pub(crate) mod node_never_reached;
pub(crate) mod node_without_reply;
mod null_object;
pub(crate) mod repeatable_reward;
pub(crate) mod reply_lost;
pub(crate) mod script_fault;
mod scripts_lst_mismatch;
mod time_units;
mod type_confusion;
mod unreachable_place;
mod unsupported_function;
mod value_never_stored;
mod value_out_of_range;
mod var_read_never_written;
mod world_bad_value;
mod world_duplicate_key;
mod world_misread;
mod world_never_loaded;
mod world_no_effect;
mod world_unused;
mod wrong_message_file;

/// Every rule, in the order of the manual.
pub static RULES: &[&Rule] = &[
    &compile_error::RULE,
    &compile_warning::RULE,
    &broken_file::RULE,
    &ignored_setting::RULE,
    &unsupported_function::RULE,
    &type_confusion::RULE,
    &comparison_as_index::RULE,
    &time_units::RULE,
    &value_out_of_range::RULE,
    &null_object::RULE,
    &constant_condition::RULE,
    &integer_division::RULE,
    &macro_escapes_if::RULE,
    &missing_else::RULE,
    &duplicate_timer::RULE,
    &missing_message::RULE,
    &wrong_message_file::RULE,
    &lvar_out_of_range::RULE,
    &gvar_out_of_range::RULE,
    &scripts_lst_mismatch::RULE,
    &var_read_never_written::RULE,
    &value_never_stored::RULE,
    &missing_export::RULE,
    &msg_syntax::RULE,
    &msg_duplicate_id::RULE,
    &msg_commented_entry::RULE,
    &msg_encoding::RULE,
    &msg_untranslated::RULE,
    &world_never_loaded::RULE,
    &world_duplicate_key::RULE,
    &world_misread::RULE,
    &world_bad_value::RULE,
    &world_no_effect::RULE,
    &world_unused::RULE,
    &encounter_never_picked::RULE,
    &encounter_out_of_reach::RULE,
    &encounter_table_empty::RULE,
    &unreachable_place::RULE,
    &exit_to_nowhere::RULE,
    &lock_without_key::RULE,
    &misspelt_art::RULE,
    &no_option_for_iq::RULE,
    &node_without_reply::RULE,
    &reply_lost::RULE,
    &script_fault::RULE,
    &repeatable_reward::RULE,
    &caps_check_mismatch::RULE,
    &node_never_reached::RULE,
];
