//! Writing settings as TOML, in the order and style that an author would.

use crate::{Action, Amount, Lock, Named, Stack, Step};
use toml_writer::{ToTomlKey, ToTomlValue, TomlStringBuilder};

/// A list longer than this gets a line for each item.
const LINE_WIDTH: usize = 90;

#[derive(Default)]
pub(super) struct TomlText(pub String);

/// Never in triple quotes, whose line breaks would flow when they are read.
pub(super) fn quoted(text: impl ToString) -> String {
    let text = text.to_string();
    let builder = TomlStringBuilder::new(&text);
    builder
        .as_basic_pretty()
        .or_else(|| builder.as_literal())
        .unwrap_or_else(|| builder.as_basic())
        .to_toml_value()
}

impl TomlText {
    pub fn heading(&mut self, heading: &str) {
        self.0
            .extend([if self.0.is_empty() { "" } else { "\n" }, heading, "\n"]);
    }

    pub fn table(&mut self, group: &str, name: &str) {
        self.heading(&format!("[{group}.{}]", name.to_toml_key()));
    }

    pub fn raw(&mut self, key: &str, value: impl std::fmt::Display) {
        self.0 += &format!("{} = {value}\n", key.to_toml_key());
    }

    pub fn text(&mut self, key: &str, text: impl ToString) {
        self.raw(key, quoted(text));
    }

    pub fn name(&mut self, key: &str, name: &Option<Named>) {
        name.iter().for_each(|name| self.text(key, &name.text));
    }

    pub fn flag(&mut self, key: &str, on: bool) {
        if on {
            self.raw(key, true);
        }
    }

    pub fn list(&mut self, key: &str, items: impl IntoIterator<Item = impl ToString>) {
        let items: Vec<_> = items.into_iter().map(quoted).collect();
        let mut lines = vec![String::new()];
        for item in &items {
            match lines.last_mut() {
                Some(line) if line.is_empty() || line.len() + item.len() < LINE_WIDTH => {
                    *line += &format!(" {item},")
                }
                _ => lines.push(format!(" {item},")),
            }
        }
        match (items.as_slice(), lines.len()) {
            ([only], _) => self.raw(key, only),
            (_, 1) => self.raw(key, format!("[{}]", items.join(", "))),
            _ => self.raw(key, format!("[\n {}\n]", lines.join("\n "))),
        }
    }

    pub fn lock(&mut self, lock: &Lock) {
        self.name("key", &lock.key);
        self.raw("difficulty", lock.difficulty);
        for (key, _) in [("pick", lock.pick), ("bash", lock.bash)]
            .iter()
            .filter(|(_, allowed)| !allowed)
        {
            self.raw(key, false);
        }
    }

    pub fn step(&mut self, step: &Step) {
        self.name("if", &step.condition);
        for (key, items) in [("has", &step.has), ("lacks", &step.lacks)]
            .into_iter()
            .filter(|(_, items)| !items.is_empty())
        {
            self.list(key, items.iter().map(|item| &item.text));
        }
        for (key, ways) in [("facing", &step.facing), ("moving", &step.moving)]
            .into_iter()
            .filter(|(_, ways)| !ways.is_empty())
        {
            self.list(key, ways);
        }
        self.flag("search", step.search);
        self.flag("once", step.once);
        step.prop
            .iter()
            .for_each(|prop| self.text("prop", prop.name()));
        step.actions.iter().for_each(|action| self.action(action));
        self.name("then", &step.then);
        self.name("else", &step.otherwise);
    }

    fn action(&mut self, action: &Action) {
        match action {
            Action::Text(paragraphs) => self.list("text", paragraphs),
            Action::Ask { question, answers } => {
                self.text("ask", question);
                let pairs = answers.iter().map(|answer| {
                    let event = answer.then.as_ref().map_or("", |event| &event.text);
                    format!(
                        "  {{ {} = {} }},\n",
                        answer.text.to_toml_key(),
                        quoted(event)
                    )
                });
                if !answers.is_empty() {
                    self.raw("answers", format!("[\n{}]", pairs.collect::<String>()));
                }
            }
            Action::Fight(stacks) => self.stacks("fight", stacks),
            Action::Treasure(stacks) => self.stacks("treasure", stacks),
            Action::Take(stacks) => self.stacks("take", stacks),
            Action::Shop(stacks) => self.stacks("shop", stacks),
            Action::Talk(critter) => self.text("talk", &critter.text),
            Action::Trap { damage, difficulty } => {
                self.text("trap", damage);
                difficulty
                    .iter()
                    .for_each(|difficulty| self.raw("difficulty", difficulty));
            }
            Action::Rest(hours) => self.raw("rest", hours),
            Action::Experience(points) => self.raw("experience", points),
            Action::Set(pairs) | Action::Add(pairs) => {
                let pairs: Vec<_> = pairs
                    .iter()
                    .map(|(global, value)| format!("{} = {value}", global.text.to_toml_key()))
                    .collect();
                self.raw(
                    if matches!(action, Action::Set(_)) {
                        "set"
                    } else {
                        "add"
                    },
                    format!("{{ {} }}", pairs.join(", ")),
                );
            }
            Action::Run(procedure) => self.text("run", &procedure.text),
            Action::Open(sides) => self.list("open", sides),
            Action::Teleport {
                to,
                facing: Some(facing),
            } => self.text("teleport", to.facing(*facing)),
            Action::Teleport { to, facing: None } => self.text("teleport", to),
            Action::Travel { way, map, entry } => {
                self.text(way.key(), &map.text);
                self.name("entry", entry);
            }
        }
    }

    fn stacks(&mut self, key: &str, stacks: &[Stack]) {
        self.list(
            key,
            stacks.iter().map(|Stack { name, count }| {
                let needs_count = *count != Amount::exactly(1) || name.text.contains(' ');
                if needs_count {
                    format!("{count} {}", name.text)
                } else {
                    name.text.clone()
                }
            }),
        );
    }
}
