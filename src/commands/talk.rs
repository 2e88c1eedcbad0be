//! `wayworn talk`: one conversation.

use super::Verdict;
use crate::project::{ProjectArgs, StartArgs};
use crate::terminal::{Saves, Style, Terminal};
use anyhow::{Context, Result, anyhow, bail};
use std::path::PathBuf;
use wayworn_engine::game::{ScriptId, Unavailable};
use wayworn_engine::object::ObjectId;
use wayworn_engine::script::Handler;
use wayworn_engine::{Command, Event, Mode, Playthrough};

/// Hold one script's conversation in the terminal
///
/// Answers come from --choose, or else from standard input. `--set lvar.N=VALUE` sets one of
/// the speaker's local variables.
#[derive(clap::Args)]
pub struct Args {
    /// A game or a mod
    dir: PathBuf,
    /// The script's name, such as fcgunmer
    script: String,
    /// Pick these options in turn, by position from 1, and stop
    #[arg(long, value_name = "N,N", value_delimiter = ',')]
    choose: Option<Vec<usize>>,
    /// Talk to the one on this map who has the script [default: a stand-in whose imported variables are 0]
    #[arg(long, value_name = "NAME")]
    map: Option<String>,
    #[command(flatten)]
    style: Style,
    #[command(flatten)]
    project: ProjectArgs,
    #[command(flatten)]
    start: StartArgs,
}

pub fn run(mut args: Args) -> Result<Verdict> {
    let game = args.project.open(Some(&args.dir))?;
    let name = &args.script;
    let id = game.script_named(name).map_err(|cause| anyhow!(cause))?;
    match game.script(id) {
        Err(Unavailable::Missing) => bail!("{name}: {}", Unavailable::Missing),
        Err(Unavailable::Broken(errors)) => return failed(&format!("error: {errors}")),
        Ok(script) if script.handler(Handler::Talk).is_none() && !game.is_mod() => {
            return failed(&format!("error: {name} has no talk_p_proc"));
        }
        Ok(_) => {}
    }
    let locals = args.start.take_settings("lvar.");
    let mut play = args.start.start(&game)?;
    let speaker = match &args.map {
        Some(map) => speaker_on_map(&mut play, map, id)
            .with_context(|| format!("cannot talk to {name} on {map}"))?,
        None => play.add_stand_in(id),
    };
    for (index, value) in locals {
        let (Ok(slot), Ok(number)) = (index.parse(), value.parse()) else {
            bail!(
                "cannot set lvar.{index}={value}: the variable must be from 0 to 65535, and its value a whole number"
            );
        };
        play.set_local(speaker, slot, number);
    }
    // How the scene was set is of no interest, unless a script failed at it.
    let mut events = play.take_events();
    events.retain(|event| matches!(event, Event::Fault { .. }));
    play.talk_at_once(speaker);
    events.extend(play.take_events());

    let mut terminal = Terminal::new(play, args.style, Saves::new(&game, None));
    terminal.show(&events)?;
    if !events.iter().any(|event| {
        matches!(
            event,
            Event::TalkStarted { .. } | Event::Float { .. } | Event::Message { .. }
        )
    }) {
        eprintln!("{name} has nothing to say in this state.");
    }
    match args.choose {
        Some(options) => choose(&mut terminal, &options)?,
        None => terminal.run(|mode| matches!(mode, Mode::Talking | Mode::Bartering))?,
    }
    Ok(Verdict::success_if(!terminal.saw_fault))
}

fn failed(message: &str) -> Result<Verdict> {
    eprintln!("{message}");
    Ok(Verdict::ContentFailed)
}

fn speaker_on_map(play: &mut Playthrough, map: &str, script: ScriptId) -> Result<ObjectId> {
    let map = play.game().map_named(map).map_err(|cause| anyhow!(cause))?;
    play.game().map(&map)?;
    play.begin(Some(map));
    play.holder_of(script)
        .context("nothing there has that script")
}

/// A barter that opens on the way is closed again with no trade.
fn choose(terminal: &mut Terminal, options: &[usize]) -> Result<()> {
    for (turn, option) in (1..).zip(options) {
        if terminal.play.mode() == Mode::Bartering {
            terminal.command(Command::Done)??;
        }
        let chosen = terminal.command(Command::Choose { option: *option })?;
        chosen.with_context(|| format!("cannot take option {option} at choice {turn}"))?;
    }
    if terminal.play.mode() == Mode::Bartering {
        terminal.command(Command::Done)??;
    }
    Ok(())
}
