//! Events in words.

use wayworn_engine::dialogue::{Choice, Conversation, Line};
use wayworn_engine::game::Slide;
use wayworn_engine::words::capitalised;
use wayworn_engine::{Event, Playthrough};

/// `None` for what only a window could show.
pub fn narrate(play: &Playthrough, event: &Event) -> Option<String> {
    Some(match event {
        Event::TalkStarted { with, .. } => format!("\n== {} ==", capitalised(&with.name)),
        Event::Reply { reply, options, .. } => format!("\n{}", exchange(reply, options)),
        Event::Chosen { text } => format!("You: {text}"),
        Event::TalkEnded => "The conversation ends.".into(),
        Event::LevelGained { level } => {
            format!("You reach level {level}. Type character to see what you can raise.")
        }
        Event::GameOver { player_died: true } => "You die. You can undo, load or quit.".into(),
        Event::GameOver { player_died: false } => epilogue(play) + "\nTHE END",
        _ => return event.sentence(play),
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
