//! The clock, the calendar and timers.

use super::{Body, DONE, give, give_count};
use crate::play::Alarm;
use crate::time::Ticks;
use wayworn_formats::script::Function::{self, *};

pub(super) fn find(function: Function) -> Option<Body> {
    Some(match function {
        GameTime => |c, _| give(c.play.clock().0 as i32),
        GameTimeInSeconds => |c, _| give_count(c.play.clock().0 / Ticks::SECOND.0),
        GameTimeHour => {
            |c, _| give(i32::from(c.play.clock().hour()) * 100 + i32::from(c.play.clock().minute()))
        }
        GetMonth => |c, _| give_count(c.play.clock().date().month),
        GetYear => |c, _| give_count(c.play.clock().date().year),
        // Milliseconds of game time, since no clock reaches a script.
        GetUptime => |c, _| give((c.play.clock().0 as i32).wrapping_mul(100) & i32::MAX),
        GetDay => |c, _| give_count(c.play.clock().date().day),
        GameTicks => |_, a| give(a.int(0)?.max(0).wrapping_mul(Ticks::SECOND.0 as i32)),
        GameTimeAdvance => |c, a| {
            c.play.skip_time(Ticks(a.count(0)?.into()));
            DONE
        },
        DaysSinceVisited => |c, _| match c.play.site().and_then(|site| site.last_visit) {
            Some(then) => give_count((c.play.clock() - then).days()),
            None => give(-1),
        },
        AddTimerEvent => |c, a| {
            let (object, due) = (a.object(0)?, c.play.clock() + Ticks(a.count(1)?.into()));
            if c.play
                .objects()
                .get(object)
                .is_some_and(|object| object.script.is_some())
            {
                c.check_room("timers", c.play.state.timers.count())?;
                c.play
                    .state
                    .timers
                    .set(object, due, Alarm::Script(a.int(2)?));
            }
            DONE
        },
        // Drugs, poison and fuses go too, as in Fallout.
        RmTimerEvent => |c, a| {
            c.play.state.timers.cancel(a.object(0)?, |_| true);
            DONE
        },
        _ => return None,
    })
}
