//! What the window needs from its surroundings.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use wayworn_engine::Game;

/// Real time, counted from any moment that the host keeps to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seconds(pub u64);

/// A file that a host keeps.
pub struct Stored {
    pub name: String,
    pub written: Seconds,
}

/// Keeps one game's saves and options, each under a plain file name. Errors are in words for
/// the player.
pub trait Host {
    fn list(&self) -> Vec<Stored>;
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String>;
    /// Replaces the file whole, or leaves it as it was.
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String>;
    fn remove(&mut self, name: &str) -> Result<(), String>;
    fn now(&self) -> Seconds;

    /// Whether there is a window to close, as there is not on a web page.
    fn can_quit(&self) -> bool {
        false
    }

    /// Is given, once, the means to have a frame drawn.
    fn attach(&mut self, _wake: Box<dyn Fn() + Send>) {}

    /// The game anew, or what is wrong with it, if its author has just changed its files.
    fn edited(&mut self) -> Option<Result<Game, String>> {
        None
    }
}

/// A host for tests and benchmarks. Its clones share their files, and its clock counts writes.
#[derive(Clone, Default)]
pub struct MemoryHost(Rc<RefCell<Memory>>);

#[derive(Default)]
struct Memory {
    files: BTreeMap<String, (Seconds, Vec<u8>)>,
    now: Seconds,
    edited: Option<Result<Game, String>>,
}

impl MemoryHost {
    /// Acts as if the game's files had changed.
    pub fn edit(&self, game: Result<Game, String>) {
        self.0.borrow_mut().edited = Some(game);
    }
}

impl Host for MemoryHost {
    fn list(&self) -> Vec<Stored> {
        let files = &self.0.borrow().files;
        let stored = files.iter().map(|(name, (written, _))| Stored {
            name: name.clone(),
            written: *written,
        });
        stored.collect()
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.borrow().files.get(name).map(|file| file.1.clone()))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let memory = &mut *self.0.borrow_mut();
        memory.now.0 += 1;
        memory.files.insert(name.into(), (memory.now, bytes.into()));
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        self.0.borrow_mut().files.remove(name);
        Ok(())
    }

    fn now(&self) -> Seconds {
        self.0.borrow().now
    }

    fn edited(&mut self) -> Option<Result<Game, String>> {
        self.0.borrow_mut().edited.take()
    }
}
