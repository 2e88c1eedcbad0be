//! Playing in a terminal: lines of text in, and the playthrough's events out as text or JSON.

mod barter;
mod combat;
mod dungeon;
mod help;
mod names;
mod narration;
mod orders;
mod place;
mod saves;
mod sheets;
mod world;

pub use saves::Saves;

use crate::edits::Edits;
use anyhow::Result;
use orders::Order;
use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal, Write};
use std::path::PathBuf;
use wayworn_check::scenario::Recording;
use wayworn_engine::{Command, Event, Mode, Playthrough, Refusal};

const UNDO_DEPTH: usize = 100;

pub struct Terminal {
    pub play: Playthrough,
    /// Whether a script has failed or could not be loaded.
    pub saw_fault: bool,
    pub edits: Option<Edits>,
    style: Style,
    saves: Saves,
    /// The state before each of the last orders.
    history: VecDeque<(Playthrough, Option<Recording>)>,
    recording: Option<Recording>,
    recording_path: PathBuf,
}

#[derive(clap::Args, Clone, Copy)]
pub struct Style {
    /// Print each event as a line of JSON. Input lines may then be JSON commands too
    #[arg(long)]
    pub json: bool,
    /// Also show what scripts print with debug_msg
    #[arg(long)]
    debug: bool,
}

impl Terminal {
    pub fn new(play: Playthrough, style: Style, saves: Saves) -> Self {
        Self {
            play,
            saw_fault: false,
            edits: None,
            style,
            saves,
            history: VecDeque::new(),
            recording: None,
            recording_path: PathBuf::new(),
        }
    }

    /// Keeps the play in a file, as a scenario, from here on.
    pub fn record(&mut self, recording: Recording, path: PathBuf) -> Result<()> {
        (self.recording, self.recording_path) = (Some(recording), path);
        self.write_recording()
    }

    fn write_recording(&self) -> Result<()> {
        let Some(recording) = &self.recording else {
            return Ok(());
        };
        let text = recording.finish(&self.play);
        crate::disk::write_file(&self.recording_path, |file| file.write_all(text.as_bytes()))
    }

    /// Obeys standard input until it ends, the player quits, or `goes_on` says to stop.
    pub fn run(&mut self, goes_on: impl Fn(Mode) -> bool) -> Result<()> {
        let is_typed = io::stdin().is_terminal();
        let mut line = Vec::new();
        while goes_on(self.play.mode()) {
            if is_typed && !self.style.json {
                write!(crate::output::stdout(), "\n> ")?;
                crate::output::stdout().flush()?;
            }
            line.clear();
            if io::stdin().lock().read_until(b'\n', &mut line)? == 0 {
                break;
            }
            let text = String::from_utf8_lossy(&line);
            let text = text.trim_start_matches('\u{feff}').trim();
            if text.is_empty() || text.starts_with("# ") {
                continue;
            }
            if !is_typed {
                // With the order shown, the output reads as a transcript.
                self.print(&format!("\n> {text}"))?;
            }
            self.take_edits()?;
            match orders::parse(&self.play, text) {
                Ok(Order::Quit) => break,
                Ok(order) => self
                    .obey(order, text)
                    .and_then(|()| self.write_recording())?,
                Err(refusal) => self.refuse(&refusal)?,
            }
        }
        Ok(())
    }

    /// Edits wait until a conversation is over.
    fn take_edits(&mut self) -> Result<()> {
        let edits = self
            .edits
            .as_ref()
            .filter(|_| self.play.conversation().is_none());
        let Some(edited) = edits.and_then(Edits::take) else {
            return Ok(());
        };
        match edited.and_then(|game| self.play.carried_into(&game)) {
            Ok(play) => {
                eprintln!("Reloaded.");
                self.play = play;
                self.history.clear();
                self.catch_up()?;
            }
            Err(errors) => eprintln!("{errors}\nThe game goes on as it was."),
        }
        Ok(())
    }

    fn obey(&mut self, order: Order, typed: &str) -> Result<()> {
        match order {
            Order::Do(commands) => {
                if self.history.len() == UNDO_DEPTH {
                    self.history.pop_front();
                }
                self.history
                    .push_back((self.play.clone(), self.recording.clone()));
                if let Some(recording) = self
                    .recording
                    .as_mut()
                    .filter(|_| typed.parse::<usize>().is_err())
                {
                    recording.remark(typed);
                }
                for command in commands {
                    if let Err(refusal) = self.command(command)? {
                        return self.refuse(&refusal);
                    }
                }
                Ok(())
            }
            Order::Show(text) => self.answer(&text),
            Order::Save(name) => match self.saves.write(&self.play, &name) {
                Ok(path) => self.answer(&format!("Saved as {}.", path.display())),
                Err(error) => self.refuse(&Refusal(format!("{error:#}"))),
            },
            Order::Load(_) if self.recording.is_some() => self.refuse(&Refusal(
                "A recording cannot follow you into a save.".into(),
            )),
            Order::Load(name) => match self.saves.read(self.play.game(), &name) {
                Ok(play) => self.switch_to(play),
                Err(error) => self.refuse(&Refusal(format!("{error:#}"))),
            },
            Order::Undo => match self.history.pop_back() {
                Some((play, recording)) => {
                    self.recording = recording;
                    self.switch_to(play)
                }
                None => self.refuse(&Refusal("There is nothing to undo.".into())),
            },
            Order::Quit => Ok(()),
        }
    }

    /// Gives the engine one command, and shows what comes of it.
    pub fn command(&mut self, command: Command) -> Result<Result<(), Refusal>> {
        let before = self.play.mode();
        let has_moved = matches!(command, Command::Walk { .. } | Command::Approach { .. });
        if let Some(recording) = &mut self.recording {
            recording.command(&self.play, &command);
        }
        let (events, outcome) = match self.play.command(command) {
            Ok(events) => (events, Ok(())),
            Err(refusal) => (self.play.take_events(), Err(refusal)),
        };
        if let Some(recording) = &mut self.recording {
            recording.events(&events);
        }
        self.show(&events)?;
        if has_moved
            && outcome.is_ok()
            && self.play.mode() == before
            && !events.iter().any(changes_scene)
        {
            self.show_scene()?;
        } else if self.play.mode() == Mode::Combat
            && outcome.is_ok()
            && !events.iter().any(changes_scene)
        {
            self.print(&combat::status(&self.play))?;
        }
        Ok(outcome)
    }

    /// Shows the events that no command has returned.
    pub fn catch_up(&mut self) -> Result<()> {
        let events = self.play.take_events();
        self.show(&events)
    }

    pub fn switch_to(&mut self, play: Playthrough) -> Result<()> {
        self.play = play;
        self.catch_up()?;
        self.answer(&format!("\n{}", scene(&self.play)))
    }

    pub fn show(&mut self, events: &[Event]) -> Result<()> {
        for event in events {
            self.saw_fault |= matches!(event, Event::Fault { .. });
            match event {
                _ if self.style.json => {
                    writeln!(crate::output::stdout(), "{}", serde_json::to_string(event)?)?
                }
                Event::Fault { text, .. } => eprintln!("error: {text}"),
                Event::Warning { script, text } if self.style.debug => {
                    eprintln!("warning: {script}: {text}")
                }
                Event::Debug { text } if self.style.debug => eprintln!("debug: {text}"),
                _ => narration::narrate(&self.play, event)
                    .map_or(Ok(()), |text| self.print(&text))?,
            }
        }
        if events.iter().any(changes_scene)
            && !matches!(self.play.mode(), Mode::Talking | Mode::Over)
        {
            self.show_scene()?;
        }
        Ok(())
    }

    fn show_scene(&mut self) -> Result<()> {
        self.print(&format!("\n{}", scene(&self.play)))
    }

    fn answer(&mut self, text: &str) -> Result<()> {
        self.reply("view", text)
    }

    fn refuse(&mut self, refusal: &Refusal) -> Result<()> {
        self.reply("refused", &refusal.0)
    }

    fn reply(&mut self, kind: &str, text: &str) -> Result<()> {
        if self.style.json {
            writeln!(
                crate::output::stdout(),
                "{}",
                serde_json::json!({ "event": kind, "text": text })
            )?;
        }
        self.print(text)
    }

    /// Prints text for a person. JSON output has none of it.
    pub fn print(&mut self, text: &str) -> Result<()> {
        if self.style.json {
            return Ok(());
        }
        // Here a stray control character reads better as a blank than spelled out.
        let text = text
            .trim_end_matches('\n')
            .replace(|letter: char| letter.is_control() && letter != '\n', " ");
        let mut out = crate::output::stdout();
        match out.0.is_terminal() {
            true => writeln!(
                out,
                "{}",
                textwrap::fill(&text, textwrap::termwidth().min(100))
            )?,
            false => writeln!(out, "{text}")?,
        }
        Ok(())
    }
}

/// What the player has before them.
fn scene(play: &Playthrough) -> String {
    match play.mode() {
        Mode::World => world::view(play),
        Mode::Encounter => "You have seen them in time: engage, or avoid?".into(),
        Mode::Map => place::view(play),
        Mode::Dungeon | Mode::Asking => dungeon::view(play),
        Mode::Combat => combat::view(play),
        Mode::Searching => sheets::search(play),
        Mode::Talking => play
            .conversation()
            .map(narration::question)
            .unwrap_or_default(),
        Mode::Bartering => barter::view(play),
        Mode::Over => "The game is over. You can undo, load or quit.".into(),
    }
}

fn changes_scene(event: &Event) -> bool {
    use Event::*;
    matches!(event, Combat(report) if combat::changes_scene(report))
        || matches!(
            event,
            MapEntered { .. }
                | ElevationChanged { .. }
                | WorldEntered
                | ViewChanged { .. }
                | Question(_)
                | Travelled { .. }
                | Encounter { .. }
                | Searching { .. }
                | BarterStarted { .. }
        )
}
