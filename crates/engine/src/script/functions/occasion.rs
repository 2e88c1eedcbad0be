//! What a script knows about the event that it is handling, and its plain output.

use super::{Body, DONE, give, give_object};
use crate::object::ObjectId;
use crate::play::Event;
use wayworn_formats::script::Function::{self, *};

pub(super) fn find(function: Function) -> Option<Body> {
    Some(match function {
        SelfObj => |c, _| give(c.actor().0),
        DudeObj => |_, _| give(ObjectId::PLAYER.0),
        SourceObj => |c, _| give_object(c.call.occasion.source),
        TargetObj | ObjBeingUsedWith => {
            |c, _| give(c.call.occasion.target.unwrap_or(c.call.owner).0)
        }
        FixedParam => |c, _| give(c.call.occasion.parameter),
        ActionBeingUsed => |c, _| give(c.call.occasion.skill.map_or(-1, |skill| skill as i32)),
        ScriptAction => |c, _| give(c.call.handler as i32),
        ScriptOverrides => |c, _| {
            c.call.response.overrides = true;
            DONE
        },
        ScrReturn => |c, a| {
            c.call.response.returned = a.int(0)?;
            DONE
        },
        DisplayMsg => |c, a| {
            c.play.tell(a.text(0)?);
            DONE
        },
        DebugMsg => |c, a| {
            c.play.emit(Event::Debug {
                text: a.text(0)?.to_owned(),
            });
            DONE
        },
        Random => |c, a| give(c.play.state.dice.roll(a.int(0)?, a.int(1)?)),
        _ => return None,
    })
}
