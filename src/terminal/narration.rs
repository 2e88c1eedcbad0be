//! Events in words.

use wayworn_engine::dialogue::{Choice, Conversation, Line};
use wayworn_engine::game::Slide;
use wayworn_engine::object::ObjectId;
use wayworn_engine::time::Ticks;
use wayworn_engine::{Event, Playthrough};

/// How far away floating text can still be read.
const EARSHOT: u32 = 25;

/// `None` for what only a window could show.
pub fn narrate(play: &Playthrough, event: &Event) -> Option<String> {
    Some(match event {
        Event::Message { text } => text.clone(),
        Event::Float { who, text, .. }
            if play
                .distance(ObjectId::PLAYER, who.id)
                .is_none_or(|steps| steps <= EARSHOT) =>
        {
            format!("{}: \"{text}\"", capitalised(&who.name))
        }
        Event::Cue(wayworn_engine::play::Cue::Notice { text }) => text.clone(),
        Event::StandIn { text } => format!("({text})"),
        Event::Travelled {
            elapsed,
            squares_revealed,
            ..
        } => match squares_revealed {
            0 => format!("You travel for {}.", duration(*elapsed)),
            seen => format!(
                "You travel for {}, and {} out of the fog.",
                duration(*elapsed),
                count(*seen, "square comes", "squares come")
            ),
        },
        Event::AreaFound { name } => format!("You sight {name}."),
        Event::Arrived { area: Some(area) } => format!("You reach {area}."),
        Event::Blocked => "You can go no further that way.".into(),
        Event::OutOfFuel => "You run out of fuel, and must go on on foot.".into(),
        Event::Encounter { text, .. } => format!("Encounter: {text}"),
        Event::Combat(report) => report.sentence()?,
        Event::Explosion { .. } => "There is an explosion.".into(),
        Event::TalkStarted { with, .. } => format!("\n== {} ==", capitalised(&with.name)),
        Event::Reply { reply, options, .. } => format!("\n{}", exchange(reply, options)),
        Event::Chosen { text } => format!("You: {text}"),
        Event::TalkEnded => "The conversation ends.".into(),
        Event::Traded { .. } => "It's a deal.".into(),
        Event::Experience { points } => format!("You gain {points} experience."),
        Event::LevelGained { level } => {
            format!("You reach level {level}. Type character to see what you can raise.")
        }
        Event::Joined { who } => format!("{} joins you.", capitalised(&who.name)),
        Event::Parted { who } => format!("{} leaves the party.", capitalised(&who.name)),
        Event::Hurt { who, damage } if who.id == ObjectId::PLAYER => {
            format!("You lose {}.", count(*damage, "hit point", "hit points"))
        }
        Event::Hurt { who, damage } => format!(
            "{} loses {}.",
            capitalised(&who.name),
            count(*damage, "hit point", "hit points")
        ),
        Event::Died { who } if who.id != ObjectId::PLAYER => {
            format!("{} dies.", capitalised(&who.name))
        }
        Event::GameOver { player_died: true } => "You die. You can undo, load or quit.".into(),
        Event::GameOver { player_died: false } => epilogue(play) + "\nTHE END",
        _ => return None,
    })
}

fn epilogue(play: &Playthrough) -> String {
    let page = |slide: Slide| match slide.title.as_str() {
        "" => format!("\n{}\n", slide.text),
        title => format!("\n== {title} ==\n{}\n", slide.text),
    };
    play.epilogue().into_iter().map(page).collect()
}

/// The reply and options that are before the player.
pub fn question(talk: &Conversation) -> String {
    exchange(&talk.reply.clone().unwrap_or_default(), &talk.options)
}

fn exchange(reply: &Line, options: &[Choice]) -> String {
    let numbered = (1..)
        .zip(options)
        .map(|(number, option)| format!("\n  {number}. {}", option.line.text));
    reply.text.clone() + &numbered.collect::<String>()
}

pub fn clock(now: Ticks) -> String {
    format!(
        "day {}, {:02}:{:02}",
        now.days() + 1,
        now.hour(),
        now.minute()
    )
}

fn duration(span: Ticks) -> String {
    match (span.days(), span.hour()) {
        (0, 0) => count(span.minute(), "minute", "minutes"),
        (0, hours) => count(hours, "hour", "hours"),
        (days, 0) => count(days, "day", "days"),
        (days, hours) => format!(
            "{} and {}",
            count(days, "day", "days"),
            count(hours, "hour", "hours")
        ),
    }
}

pub fn count(number: impl ToString, one: &str, many: &str) -> String {
    let number = number.to_string();
    format!("{number} {}", if number == "1" { one } else { many })
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}
