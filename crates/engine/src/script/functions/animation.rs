//! Walking, animation and sound.

use super::objects::alter;
use super::{Answer, Arguments, Body, Context, DONE, give};
use crate::play::{Change, Errand, Event};
use wayworn_formats::art::Fid;
use wayworn_formats::hex::Direction;
use wayworn_formats::script::Function::{self, *};

/// What `anim` takes in place of an animation.
const TURN: i32 = 1000;
const SHOW_FRAME: i32 = 1010;
/// Added to the speed of `animate_move_obj_to_tile`, to drop what the critter is doing.
const AT_ONCE: i32 = 0x10;

pub(super) fn find(function: Function) -> Option<Body> {
    Some(match function {
        Anim => |c, a| match (a.int(1)?, a.int(2)?) {
            (TURN, way) => {
                Direction::new(way).map_or(DONE, |way| alter(c, a, |object| object.facing = way))
            }
            (SHOW_FRAME, frame) => alter(c, a, |object| object.frame = frame.unsigned_abs()),
            (animation, reversed) => play(c, a, animation, reversed != 0),
        },
        AnimBusy => |c, a| give(c.play.is_busy(a.object(0)?)),
        AnimateStandObj => |c, a| stand(c, a, false),
        AnimateStandReverseObj => |c, a| stand(c, a, true),
        RegAnimDestroy => |c, a| undergo(c, a, Change::Destroy),
        RegAnimAnimateAndHide => {
            |c, a| play(c, a, a.int(1)?, false).and(undergo(c, a, Change::Hide))
        }
        RegAnimLight => |c, a| undergo(c, a, Change::LightRadius((a.count(1)? & 0xFFFF).min(8))),
        RegAnimChangeFid => |c, a| undergo(c, a, Change::Art(Fid(a.int(1)?))),
        RegAnimTurnTowards => |c, a| {
            let towards = c
                .play
                .spot_of(a.object(1)?)
                .map(|spot| spot.hex)
                .or(a.hex(1)?);
            towards.map_or(DONE, |hex| undergo(c, a, Change::Face(hex)))
        },
        RegAnimAnimate => |c, a| play(c, a, a.int(1)?, false),
        RegAnimAnimateReverse => |c, a| play(c, a, a.int(1)?, true),
        RegAnimAnimateForever => |c, a| {
            c.play.loop_animation(a.object(0)?, a.int(1)?);
            DONE
        },
        // Each object keeps its own queue, so a sequence needs no beginning or end.
        RegAnimFunc => |c, a| match a.int(0)? {
            2 => {
                c.play.stop_errands(a.object(1)?);
                alter(c, a.from(1), |object| object.looping = None)
            }
            _ => DONE,
        },
        AnimateMoveObjToTile => |c, a| {
            let speed = a.int(2)?;
            if speed & AT_ONCE != 0 {
                c.play.stop_errands(a.object(0)?);
            }
            match c.play.is_busy(a.object(0)?) {
                true => DONE,
                false => walk(c, a, speed & !AT_ONCE != 0),
            }
        },
        RegAnimObjMoveToTile => |c, a| walk(c, a, false),
        RegAnimObjRunToTile => |c, a| walk(c, a, true),
        RegAnimObjMoveToObj => |c, a| {
            send(
                c,
                a,
                Errand::Approach {
                    target: a.object(1)?,
                    running: false,
                },
            )
        },
        RegAnimObjRunToObj => |c, a| {
            send(
                c,
                a,
                Errand::Approach {
                    target: a.object(1)?,
                    running: true,
                },
            )
        },
        PlaySfx => |c, a| sound(c, a.text(0)?),
        RegAnimPlaySfx => |c, a| sound(c, a.text(1)?),
        _ => return None,
    })
}

fn send(c: &mut Context, a: Arguments, errand: Errand) -> Answer {
    c.play.assign(a.object(0)?, errand);
    DONE
}

fn play(c: &mut Context, a: Arguments, animation: i32, reversed: bool) -> Answer {
    send(
        c,
        a,
        Errand::Animate {
            animation,
            reversed,
        },
    )
}

/// No object means the script's own.
fn stand(c: &mut Context, a: Arguments, reversed: bool) -> Answer {
    let id = if a.int(0)? == 0 {
        c.actor()
    } else {
        a.object(0)?
    };
    play(c, Arguments(&[id.0.into()]), 0, reversed)
}

fn undergo(c: &mut Context, a: Arguments, change: Change) -> Answer {
    send(c, a, Errand::Undergo(change))
}

fn walk(c: &mut Context, a: Arguments, running: bool) -> Answer {
    a.hex(1)?
        .map_or(DONE, |to| send(c, a, Errand::Walk { to, running }))
}

fn sound(c: &mut Context, name: &str) -> Answer {
    c.play.emit(Event::Sound {
        name: name.to_owned(),
    });
    DONE
}
