//! Conversations. A script that waits for the player is parked here as data, so a
//! playthrough can be cloned between any two choices.

use crate::character::{Perk, Stat};
use crate::object::ObjectId;
use crate::play::{Event, Playthrough, Refusal, refuse};
use crate::script::{Handler, Occasion, Task};
use serde::Serialize;
use wayworn_vm::ProcId;

/// Fallout's dialogue window holds no more.
const MAX_OPTIONS: usize = 30;
const REVIEW_LENGTH: usize = 80;

/// Something said.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Line {
    pub text: String,
    /// Its number in the message file, unless the script held the text itself.
    pub message: Option<i32>,
    /// The name of its recording.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speech: Option<String>,
}

impl From<&str> for Line {
    fn from(text: &str) -> Self {
        Self {
            text: text.to_owned(),
            ..Self::default()
        }
    }
}

/// How a speaker feels, or how an answer will go down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mood {
    Good,
    #[default]
    Neutral,
    Bad,
}

impl Mood {
    /// From the reaction that scripts keep in a speaker's first local variable.
    pub fn from_reaction(reaction: i32) -> Self {
        match reaction {
            11.. => Self::Good,
            ..=-10 => Self::Bad,
            _ => Self::Neutral,
        }
    }

    /// One step towards `reaction`.
    fn after(self, reaction: Self) -> Self {
        match (self, reaction) {
            (mood, Self::Neutral) => mood,
            (Self::Good, Self::Bad) | (Self::Bad, Self::Good) => Self::Neutral,
            (_, reaction) => reaction,
        }
    }
}

/// An answer that the player can give.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Choice {
    #[serde(flatten)]
    pub line: Line,
    pub reaction: Mood,
    #[serde(skip)]
    pub(crate) target: Option<ProcId>,
}

impl Choice {
    pub(crate) fn done() -> Self {
        Self {
            line: "[Done]".into(),
            reaction: Mood::Neutral,
            target: None,
        }
    }
}

/// What a parked script is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pause {
    /// `gsay_end`: for the options to run out.
    Options,
    /// `gsay_message`: for the player to have read it.
    Message,
}

#[derive(Clone, Debug)]
pub struct Conversation {
    pub speaker: ObjectId,
    /// Lines of `heads.lst` and `backgrnd.lst`.
    pub head: Option<i32>,
    pub background: Option<i32>,
    pub mood: Mood,
    pub reply: Option<Line>,
    pub options: Vec<Choice>,
    /// What was said so far, with the answer to each.
    pub review: Vec<(Line, Line)>,
    /// Innermost last.
    parked: Vec<(Pause, Task)>,
    /// Whether the reply and options are before the player.
    asking: bool,
    pub(crate) barter_wanted: bool,
    pub(crate) bartering: bool,
}

impl Conversation {
    /// A new reply wipes the options that came before it.
    pub(crate) fn set_reply(&mut self, line: Line) {
        self.reply = Some(line);
        self.options.clear();
    }

    pub(crate) fn add_option(&mut self, choice: Choice) {
        if self.options.len() < MAX_OPTIONS {
            self.options.push(choice);
        }
    }

    pub(crate) fn react(&mut self, reaction: Mood) {
        self.mood = self.mood.after(reaction);
    }

    /// Whether a script has stopped to wait for the player.
    pub(crate) fn is_asking(&self) -> bool {
        self.asking
    }
}

impl Playthrough {
    /// The conversation under way.
    pub fn conversation(&self) -> Option<&Conversation> {
        self.conversation.as_ref()
    }

    /// Whether the player can tell how each answer will go down.
    pub fn foresees_reactions(&self) -> bool {
        self.perk(Perk::Empathy) > 0
    }

    /// Runs an object's talk handler.
    pub(crate) fn start_talk(&mut self, speaker: ObjectId) {
        self.state.barter_modifier = 0;
        self.fire(speaker, Handler::Talk, Occasion::by(ObjectId::PLAYER));
        if self.conversation.is_none() {
            self.update_map();
        }
    }

    /// Whether an option that asks for `intelligence` is shown. A negative number is a maximum.
    pub(crate) fn clever_enough(&self, intelligence: i32) -> bool {
        let wit = self.stat(ObjectId::PLAYER, Stat::Intelligence) + self.perk(Perk::SmoothTalker);
        match intelligence {
            0.. => wit >= intelligence,
            _ => -wit >= intelligence,
        }
    }

    pub(crate) fn open_conversation(
        &mut self,
        speaker: ObjectId,
        head: Option<i32>,
        mood: Mood,
    ) -> &mut Conversation {
        if self.conversation.is_none() {
            self.emit(Event::TalkStarted {
                with: self.named(speaker),
                head,
                mood,
            });
        }
        self.conversation.get_or_insert_with(|| Conversation {
            speaker,
            head,
            background: None,
            mood,
            reply: None,
            options: Vec::new(),
            review: Vec::new(),
            parked: Vec::new(),
            asking: false,
            barter_wanted: false,
            bartering: false,
        })
    }

    /// Keeps a script that has stopped for the player, and puts its question.
    pub(crate) fn park(&mut self, pause: Pause, task: Task) {
        if let Some(talk) = &mut self.conversation {
            talk.parked.push((pause, task));
            self.ask();
        }
    }

    pub(crate) fn choose(&mut self, position: usize) -> Result<(), Refusal> {
        let Some(talk) = &mut self.conversation else {
            return refuse("Nobody is talking to you.");
        };
        let Some(choice) = talk.options.get(position.wrapping_sub(1)).cloned() else {
            return refuse(format!("Choose from 1 to {}.", talk.options.len()));
        };
        if talk.review.len() == REVIEW_LENGTH {
            talk.review.remove(0);
        }
        talk.review
            .push((talk.reply.take().unwrap_or_default(), choice.line.clone()));
        talk.react(choice.reaction);
        talk.options.clear();
        talk.asking = false;
        let node = match talk.parked.last() {
            Some((Pause::Options, waiting)) => choice.target.map(|node| waiting.call(node)),
            _ => talk.parked.pop().map(|(_, task)| task),
        };
        self.emit(Event::Chosen {
            text: choice.line.text,
        });
        self.press_elevator_button(position);
        if let Some(task) = node {
            self.run_task(task);
        }
        Ok(())
    }

    /// Carries a conversation on until it needs the player again, or ends.
    pub(crate) fn continue_conversation(&mut self) {
        while let Some(talk) = &mut self.conversation {
            if talk.bartering {
                return;
            }
            if std::mem::take(&mut talk.barter_wanted) {
                return self.open_barter();
            }
            if talk.asking {
                return;
            }
            let Some((_, waiting)) = talk.parked.last() else {
                return self.close_conversation();
            };
            // Fallout drops a reply that has no options. A Wayworn game shows it.
            let parting_words = !self.game.is_mod() && talk.reply.is_some();
            let script_lives = self.state.objects.get(waiting.owner()).is_some();
            if script_lives && (!talk.options.is_empty() || parting_words) {
                return self.ask();
            }
            talk.reply = None;
            if let Some((_, task)) = talk.parked.pop() {
                self.run_task(task);
            }
        }
    }

    /// `end_dialogue`. The conversation stays for as long as a script is parked in it.
    pub(crate) fn end_dialogue(&mut self) {
        if self
            .conversation
            .as_ref()
            .is_some_and(|talk| talk.parked.is_empty())
        {
            self.close_conversation();
        }
    }

    pub(crate) fn ask(&mut self) {
        let Some(talk) = &mut self.conversation else {
            return;
        };
        if talk.options.is_empty() {
            talk.options.push(Choice::done());
        }
        if talk.reply.is_none() {
            // A node that gives options alone leaves the last reply standing.
            talk.reply = talk.review.last().map(|(said, _)| said.clone());
        }
        talk.asking = true;
        if talk.barter_wanted {
            return;
        }
        let question = Event::Reply {
            reply: talk.reply.clone().unwrap_or_default(),
            options: talk.options.clone(),
            mood: talk.mood,
        };
        self.emit(question);
    }

    fn close_conversation(&mut self) {
        self.conversation = None;
        self.emit(Event::TalkEnded);
        self.request(crate::play::Request::UpdateMap);
    }
}
