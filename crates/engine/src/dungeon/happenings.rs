//! Carrying out what a cell's event says, one action at a time.

use crate::character::{DamageType, Skill};
use crate::combat::{Opening, Outcome};
use crate::dialogue::Mood;
use crate::game::MapName;
use crate::object::{Arrival, Destination, Flags, Label, Object, ObjectId, Role};
use crate::play::{Event, Lot, Playthrough, Request, Wound};
use crate::script::Occasion;
use crate::time::Ticks;
use crate::words::the;
use crate::world::{Description, Encounter, EncounterGroup, Member, Stance};
use wayworn_formats::proto::{ObjectKind, Pid};
use wayworn_grid::{Action, Amount, Named, Stack, WORLD};

const PLAYER: ObjectId = ObjectId::PLAYER;
/// A critter that no game defines, and that so has a stand-in's plain numbers.
const SHOPKEEPER: Pid = Pid::new(ObjectKind::Critter, 0xFFE);

impl Playthrough {
    /// Moves a grid map's events on by one action. False if there is none, or the player or a
    /// fight must come first.
    pub(crate) fn advance_dungeon(&mut self) -> bool {
        let Some(delve) = self.delve() else {
            return false;
        };
        if self.fight().is_some() {
            self.lay_arena();
            return false;
        }
        if delve.arena.is_some() {
            // Those who were met have started no fight.
            self.clear_arena(Outcome::CalledOff);
            return true;
        }
        if self.state.searching.is_some() || self.question().is_some() {
            return false;
        }
        if delve.walk.is_busy() {
            let next = self.drive(|walk, map, party| walk.next_action(map, party).cloned());
            if let Some(action) = next.flatten() {
                self.perform(&action);
            }
            return true;
        }
        let exposed = self
            .delve_mut()
            .map(|it| std::mem::take(&mut it.is_exposed));
        exposed == Some(true) && self.roll_zone()
    }

    fn perform(&mut self, action: &Action) {
        // A cell that does more than speak is enough for one step.
        if !matches!(action, Action::Text(_) | Action::Set(_) | Action::Add(_)) {
            self.change_delve(|delve| delve.is_exposed = false);
        }
        match action {
            Action::Text(paragraphs) => paragraphs.iter().for_each(|text| self.tell(text)),
            Action::Ask { .. } => {
                if let Some(question) = self.question() {
                    self.emit(Event::Question(question));
                }
            }
            Action::Fight(foes) => self.bring_foes(foes),
            Action::Treasure(items) => self.find_treasure(items),
            Action::Take(items) => self.lose_items(items),
            Action::Shop(stock) => self.open_shop(stock),
            Action::Talk(critter) => self.meet_speaker(critter),
            Action::Trap { damage, difficulty } => self.spring_trap(*damage, *difficulty),
            Action::Rest(hours) => {
                self.spend_time_healing(Ticks::HOUR * (*hours).into());
                self.tell("You rest.");
                self.show_view();
            }
            Action::Experience(points) => self.give_experience(signed(*points)),
            Action::Set(values) => self.change_globals(values, |_, value| value),
            Action::Add(amounts) => self.change_globals(amounts, i32::saturating_add),
            Action::Run(procedure) => self.run_procedure(&procedure.text),
            Action::Open(_) => self.show_view(),
            Action::Teleport { .. } => {
                self.change_delve(|delve| delve.trail.clear());
                self.show_view();
            }
            Action::Travel { map, entry, .. } => self.request(Request::Go(destination(map, entry))),
        }
    }

    fn roll_amount(&mut self, amount: Amount) -> i32 {
        self.state
            .dice
            .roll(signed(amount.least), signed(amount.most))
    }

    /// Each stack's prototype and count, but for those that come to nothing.
    fn roll_stacks(&mut self, stacks: &[Stack]) -> Vec<(Pid, u32)> {
        let roll = |stack: &Stack| {
            let pid = self.game.prototype_named(&stack.name.text).ok()?;
            let count = self.roll_amount(stack.count).unsigned_abs();
            (count > 0).then_some((pid, count))
        };
        stacks.iter().filter_map(roll).collect()
    }

    fn change_globals(&mut self, changes: &[(Named, i32)], combine: fn(i32, i32) -> i32) {
        for (name, value) in changes {
            if let Ok(index) = self.game.global_named(&name.text) {
                self.set_global(index, combine(self.global(index), *value));
            }
        }
    }

    fn bring_foes(&mut self, foes: &[Stack]) {
        let members = self.roll_stacks(foes).into_iter().flat_map(|(pid, count)| {
            let member = Member {
                pid,
                script: None,
                dead: false,
                distance: None,
                hex: None,
                items: Vec::new(),
            };
            std::iter::repeat_n(member, count as usize)
        });
        self.set_up_encounter(&Encounter {
            table: String::new(),
            entry: String::new(),
            description: Description::Text(String::new()),
            special: false,
            map: None,
            detected: false,
            experience: 0,
            notice: 0,
            standoff: 0,
            groups: vec![EncounterGroup {
                stance: Stance::Fighting,
                members: members.collect(),
                ..EncounterGroup::default()
            }],
        });
    }

    /// What the player cannot carry is left on the floor.
    fn find_treasure(&mut self, items: &[Stack]) {
        for (pid, count) in self.roll_stacks(items) {
            let mut stack = self.game.make(pid);
            stack.object.count = count;
            let item = self.add(stack);
            let lot = Lot { item, count };
            let found = self.describe_lot(lot);
            if self.can_carry(PLAYER, self.weight_of(lot).into()) {
                self.state.objects.stow(item, PLAYER);
                self.tell(format!("You take {found}."));
            } else {
                self.bring_into_cell(item);
                self.tell(format!("You cannot carry {found}, and leave it here."));
            }
        }
    }

    fn lose_items(&mut self, items: &[Stack]) {
        for (pid, wanted) in self.roll_stacks(items) {
            let mut lost = 0;
            for member in self.party().collect::<Vec<_>>() {
                let count = self.objects().count_of(member, pid).min(wanted - lost);
                self.state.objects.use_up(member, pid, count);
                lost += count;
            }
            let name = &self.game.prototype(pid).name;
            match lost {
                0 => {}
                1 => self.tell(format!("You lose {}.", the(name))),
                _ => self.tell(format!("You lose {name} x{lost}.")),
            }
        }
    }

    fn spring_trap(&mut self, damage: Amount, difficulty: Option<i32>) {
        let chance = difficulty.map(|it| self.best_skill(Skill::Traps).saturating_sub(it));
        if chance.is_some_and(|chance| self.state.dice.chance(chance)) {
            return self.tell("You get clear just in time.");
        }
        let wound = Wound {
            damage: self.roll_amount(damage),
            kind: DamageType::Normal,
            ignores_armour: true,
            dealt_by: None,
            dealt_with: None,
        };
        self.hurt(PLAYER, wound);
    }

    /// The one who plays this `part` in the step under way, made the first time. It may since
    /// have died, and be no more.
    fn keeper(&mut self, part: &str, make: impl FnOnce(&mut Self) -> ObjectId) -> Option<ObjectId> {
        let delve = self.delve()?;
        let (event, step) = delve.walk.current_step()?;
        let key = format!("{event}/{step}/{part}");
        if let Some(&known) = delve.keepers.get(&key) {
            return self.objects().get(known).map(|_| known);
        }
        let keeper = make(self);
        self.delve_mut()?.keepers.insert(key, keeper);
        Some(keeper)
    }

    fn open_shop(&mut self, stock: &[Stack]) {
        let make = |play: &mut Self| {
            let mut keeper = play.game.make(SHOPKEEPER);
            keeper.object.flags |= Flags::HIDDEN;
            keeper.object.label = Some(Label::naming("the shopkeeper").into());
            let keeper = play.add(keeper);
            for (pid, count) in play.roll_stacks(stock) {
                play.grant(keeper, pid, count);
            }
            keeper
        };
        if let Some(keeper) = self.keeper("(shop)", make) {
            self.state.barter_modifier = 0;
            self.open_conversation(keeper, None, Mood::Neutral);
            self.open_barter();
        }
    }

    fn meet_speaker(&mut self, name: &Named) {
        let Ok(pid) = self.game.prototype_named(&name.text) else {
            return;
        };
        let speaker = self.keeper(&name.text, |play| play.add(play.game.make(pid)));
        let Some(speaker) = speaker.filter(|id| !self.is_in_party(*id)) else {
            return;
        };
        self.bring_into_cell(speaker);
        match self.critter(speaker) {
            Some(it) if it.is_dead() => {}
            Some(it) if it.hostile => self.request(Request::Fight(Opening::new(speaker, PLAYER))),
            _ => self.request(Request::Talk(speaker)),
        }
    }

    /// The map's script speaks under the map's title.
    fn run_procedure(&mut self, name: &str) {
        let Some(site) = self.site() else { return };
        let (Some(script), title) = (site.plan().script, site.plan().title.clone()) else {
            return;
        };
        // The map may have been given this script since the party first came.
        let known = site
            .caretaker
            .filter(|id| self.script_of(*id) == Some(script));
        let owner = known.unwrap_or_else(|| self.add(Object::holding(script, Role::Caretaker)));
        if let Some(site) = &mut self.state.site {
            site.caretaker = Some(owner);
        }
        self.change(owner, |it| it.label = Some(Label::naming(&title).into()));
        self.call_procedure(owner, name, &[], Occasion::by(PLAYER));
    }
}

fn destination(map: &Named, entry: &Option<Named>) -> Destination {
    if map.text.eq_ignore_ascii_case(WORLD) {
        return Destination::World;
    }
    let entry = entry.as_ref().map(|it| Arrival::Entry(it.text.clone()));
    Destination::Map(Some(MapName::new(&map.text)), entry.unwrap_or_default())
}

fn signed(count: u32) -> i32 {
    count.try_into().unwrap_or(i32::MAX)
}
