//! Messages, conversation and floating text.

use super::{Answer, Arguments, Body, Context, DONE, Interruption, fault, give};
use crate::dialogue::{Choice, Conversation, Line, Mood, Pause};
use crate::game::ScriptId;
use crate::play::{Event, Request};
use wayworn_formats::script::Function::{self, *};

/// What a message that does not exist reads as, in Fallout and here.
const MISSING_MESSAGE: &str = "Error";

pub(super) fn find(function: Function) -> Option<Body> {
    Some(match function {
        MessageStr => |c, a| give(message(c, a.int(0)?, a.int(1)?)?.text),
        FloatMsg => float,
        DialogueSystemEnter => |c, _| {
            let speaker = c.actor();
            if c.play
                .critter(speaker)
                .is_none_or(|critter| critter.can_act())
            {
                c.play.request(Request::Talk(speaker));
            }
            DONE
        },
        StartGdialog => start,
        GsayStart => |c, _| {
            let talk = conversation(c);
            talk.reply = None;
            talk.options.clear();
            DONE
        },
        GsayReply => |c, a| {
            if !c.play.game.is_mod() && c.play.conversation().is_none() {
                return fault(
                    "there is no conversation to reply in; start one with Converse(node)",
                );
            }
            let reply = line(c, a)?;
            conversation(c).set_reply(reply);
            DONE
        },
        GsayOption => option,
        GiqOption => |c, a| match c.play.clever_enough(a.int(0)?) {
            true => option(c, a.from(1)),
            false => DONE,
        },
        GsayMessage => |c, a| {
            let reply = line(c, a)?;
            conversation(c).set_reply(reply);
            Err(Interruption::Wait(Pause::Message))
        },
        GsayEnd => |c, _| match c
            .play
            .conversation()
            .is_some_and(|talk| talk.reply.is_some())
        {
            true => Err(Interruption::Wait(Pause::Options)),
            false => DONE,
        },
        EndDialogue => |c, _| {
            c.play.end_dialogue();
            DONE
        },
        DialogueReaction => |c, a| {
            let reaction = match a.int(0)? {
                -1 => Mood::Good,
                1 => Mood::Bad,
                _ => Mood::Neutral,
            };
            if let Some(talk) = &mut c.play.conversation {
                talk.react(reaction);
            }
            DONE
        },
        GdialogSetBarterMod => |c, a| {
            c.play.state.barter_modifier = a.int(0)?;
            DONE
        },
        GdialogModBarter => |c, a| {
            if let Some(talk) = &mut c.play.conversation {
                talk.barter_wanted = true;
                c.play.state.barter_modifier = a.int(0)?;
            }
            DONE
        },
        _ => return None,
    })
}

fn start(c: &mut Context, a: Arguments) -> Answer {
    let head = Some(a.int(3)?).filter(|head| *head != -1);
    let mood = match (head, a.int(2)?) {
        (Some(_), _) => Mood::from_reaction(c.play.local(c.call.owner, 0)),
        (None, 1) => Mood::Good,
        (None, 7) => Mood::Bad,
        (None, _) if c.play.game.is_mod() => Mood::Neutral,
        (None, _) => Mood::from_reaction(c.play.local(c.call.owner, 0)),
    };
    let background = Some(a.int(4)?).filter(|background| *background != -1);
    c.play
        .open_conversation(c.call.owner, head, mood)
        .background = background;
    DONE
}

/// The conversation under way, which a script that just starts talking gets opened for it.
fn conversation<'a>(c: &'a mut Context) -> &'a mut Conversation {
    c.play.open_conversation(c.call.owner, None, Mood::Neutral)
}

fn option(c: &mut Context, a: Arguments) -> Answer {
    let line = line(c, a)?;
    let target = match a.value(2).as_str() {
        // Fallout loses a target that is given by name, and the talk ends.
        Some(_) if c.play.game.is_mod() => None,
        Some(name) => match c.script.program.procedure(name) {
            None => return fault(format!("there is no procedure named {name:?}")),
            found => found,
        },
        None => c.script.program.target(a.value(2)),
    };
    let reaction = match a.int(3)? {
        49 => Mood::Good,
        51 => Mood::Bad,
        _ => Mood::Neutral,
    };
    conversation(c).add_option(Choice {
        line,
        reaction,
        target,
    });
    DONE
}

/// A list and then a message number, or the text itself.
fn line(c: &mut Context, a: Arguments) -> Result<Line, Interruption> {
    match a.value(1).as_str() {
        Some(text) => Ok(text.into()),
        None => message(c, a.int(0)?, a.int(1)?),
    }
}

/// A message that is missing stops a game's script. A mod's carries on, as in Fallout.
fn message(c: &mut Context, list: i32, number: i32) -> Result<Line, Interruption> {
    let game = c.play.game.clone();
    // The standard header says 0 for the script's own file.
    let list = if list == 0 && !game.is_mod() {
        c.script.id
    } else {
        ScriptId(list)
    };
    match game.dialogue_line(list, number) {
        Ok(Some(line)) => return Ok(line),
        Ok(None) if game.is_mod() => {}
        Ok(None) => {
            let (language, file) = (game.language(), game.script_name(list).unwrap_or_default());
            return fault(format!(
                "there is no message {number} in text/{language}/dialog/{file}.msg"
            ));
        }
        Err(problem) if game.is_mod() => c.play.emit(Event::Fault {
            script: c.script.name.clone(),
            text: problem.to_string(),
        }),
        Err(problem) => return fault(problem.to_string()),
    }
    Ok(Line {
        message: Some(number),
        ..MISSING_MESSAGE.into()
    })
}

fn float(c: &mut Context, a: Arguments) -> Answer {
    let (who, text) = (a.object(0)?, a.value(1).as_str().unwrap_or_default());
    let level = |id| c.play.spot_of(id).map(|spot| spot.elevation);
    if !text.is_empty()
        && c.play.objects().get(who).is_some()
        && level(who) == level(crate::object::ObjectId::PLAYER)
    {
        c.play.emit(Event::Float {
            who: c.play.named(who),
            text: text.to_owned(),
            colour: a.int(2)?,
        });
    }
    DONE
}
