//! sfall's functions.

use super::{Body, inventory};
use wayworn_formats::script::SfallFunction;

pub(super) fn find_named(function: SfallFunction) -> Option<Body> {
    Some(match function {
        SfallFunction::CritterInvenObj2 => inventory::in_slot,
        _ => return None,
    })
}
