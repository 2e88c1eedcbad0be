//! The 20-byte event records. Other events are named by number, where 0 is none.

use super::Spot;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    /// What the editor calls this type of event.
    pub kind: &'static str,
    pub once: bool,
    pub condition: Condition,
    pub next_if_it_ran: u8,
    pub next_if_not: u8,
    /// What it says first.
    pub text: Vec<String>,
    pub has_picture: bool,
    pub effect: Effect,
}

/// A number in a condition or effect is a special object: a key, an item or a quest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Always,
    Has(u8),
    Lacks(u8),
    Day,
    Night,
    Percent(u8),
    Searching,
    /// A bit for each of north, east, south and west.
    Facing(u8),
    QuestDone(u8),
    QuestFailed(u8),
    QuestUnderWay(u8),
    /// A spell that shows traps or invisible things is at work.
    Detecting,
    /// The party is not searching or detecting.
    Unaware,
    ClassOrRace,
}

/// What follows one answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Branch {
    pub text: String,
    pub teleport: Option<Spot>,
    pub next: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// Counted from 1.
    Entry(u8),
    Spot(Spot),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transfer {
    /// `None` stays in this area.
    pub area: Option<u8>,
    pub to: Destination,
    /// If it asks first, the answer that takes it.
    pub taken_on: Option<bool>,
    pub text_after: String,
    /// The event of the cell arrived at happens.
    pub runs_event: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The event is only its text.
    Text,
    /// Counts and monster numbers; all of them, or one picked at random.
    Combat {
        groups: Vec<(u8, u8)>,
        pick_one: bool,
    },
    Treasure {
        platinum: u32,
        gems: u16,
        jewelry: u16,
        items: Vec<u8>,
    },
    Damage {
        least: u32,
        most: u32,
        avoidable: bool,
    },
    Transfer(Transfer),
    Shop,
    Camp,
    Experience(u32),
    Choice(Vec<(String, Branch)>),
    /// A roll, payment or password.
    Trial {
        passed: Branch,
        failed: Branch,
    },
    Chain(u8),
    Special {
        object: u8,
        take: bool,
    },
    /// Happens only while `quest` is at `stage`.
    Quest {
        quest: u8,
        stage: u8,
        asks: bool,
        accepted_on: [bool; 2],
        completes: bool,
        fails: bool,
        accepted: u8,
        refused: u8,
    },
    Store {
        object: u8,
        value: u8,
    },
    Add {
        object: u8,
        amount: i16,
    },
    /// Anything more that it does is not decoded.
    Other,
}

const KINDS: [&str; 39] = [
    "",
    "combat",
    "text",
    "give treasure",
    "damage",
    "stairs",
    "training hall",
    "tavern",
    "shop",
    "temple",
    "button question",
    "transfer",
    "guided tour",
    "add NPC",
    "NPC says",
    "encounter",
    "utilities",
    "sounds",
    "who tries",
    "who pays",
    "password",
    "list question",
    "small town",
    "chain",
    "vault",
    "combat treasure",
    "experience",
    "pass time",
    "unknown",
    "camp",
    "unknown",
    "unknown",
    "remove NPC",
    "pick one combat",
    "teleporter",
    "quest stage",
    "yes/no question",
    "tavern tales",
    "special item",
];

struct Record<'a> {
    bytes: &'a [u8; 20],
    strings: &'a [String],
}

impl Event {
    pub(super) fn read(bytes: &[u8; 20], strings: &[String]) -> Option<Self> {
        let record = Record { bytes, strings };
        let &[kind, flags, value, next, ..] = bytes;
        let text_slots: &[usize] = match kind {
            0 => return None,
            2 | 14 => &[8, 10, 12, 14, 16],
            9 => &[13],
            1 | 4..=7 | 10 | 11 | 13 | 15 | 18..=22 | 26 | 27 | 29 | 32..=36 | 38 => &[4],
            _ => &[],
        };
        Some(Self {
            kind: KINDS.get(usize::from(kind)).unwrap_or(&"unknown"),
            once: flags & 1 != 0,
            condition: Condition::read(flags >> 3, value),
            next_if_it_ran: if flags & 4 == 0 { next } else { 0 },
            next_if_not: if flags & 2 == 0 { next } else { 0 },
            text: text_slots
                .iter()
                .map(|&at| record.string(at))
                .filter(|text| !text.is_empty())
                .collect(),
            has_picture: !text_slots.is_empty() && bytes[6] != 0,
            effect: record.effect(),
        })
    }
}

impl Condition {
    fn read(kind: u8, value: u8) -> Self {
        match kind {
            0 => Self::Always,
            1 => Self::Has(value),
            2 => Self::Lacks(value),
            3 => Self::Day,
            4 => Self::Night,
            5 => Self::Percent(value),
            6 => Self::Searching,
            8 => Self::Facing(value),
            9 => Self::QuestDone(value),
            10 => Self::QuestFailed(value),
            11 => Self::QuestUnderWay(value),
            12 | 14 => Self::Detecting,
            7 | 13 | 15 => Self::Unaware,
            _ => Self::ClassOrRace,
        }
    }
}

impl Record<'_> {
    fn word(&self, at: usize) -> u16 {
        u16::from_le_bytes([self.bytes[at], self.bytes[at + 1]])
    }

    fn long(&self, at: usize) -> u32 {
        u32::from(self.word(at)) | u32::from(self.word(at + 2) & 0x7fff) << 16
    }

    fn string(&self, at: usize) -> String {
        let index = usize::from(self.word(at)).wrapping_sub(1);
        self.strings.get(index).cloned().unwrap_or_default()
    }

    fn effect(&self) -> Effect {
        let b = self.bytes;
        let leads_to = |next| Branch {
            next,
            ..Branch::default()
        };
        match b[0] {
            2 | 14 => Effect::Text,
            1 | 33 => {
                let groups = b[8..]
                    .as_chunks()
                    .0
                    .iter()
                    .map(|&[count, monster]| (count & 31, monster));
                Effect::Combat {
                    groups: groups
                        .filter(|&(count, monster)| count > 0 && monster > 0)
                        .collect(),
                    pick_one: b[0] == 33,
                }
            }
            3 | 25 => Effect::Treasure {
                platinum: self.long(4),
                gems: self.word(8),
                jewelry: self.word(10),
                items: b[12..].iter().copied().filter(|&item| item != 0).collect(),
            },
            4 => {
                let [attacks, dice, sides, bonus] = [b[8], b[9], b[10], b[11]].map(u32::from);
                let total = |die: u32| attacks * (dice * die + bonus);
                Effect::Damage {
                    least: total(sides.min(1)),
                    most: total(sides),
                    avoidable: b[7] & 0x30 != 0,
                }
            }
            5 | 11 | 34 => Effect::Transfer(self.transfer()),
            8 => Effect::Shop,
            10 | 21 => {
                let labels = self.string(8);
                let options = labels
                    .split('^')
                    .skip(1)
                    .zip(&b[10..15])
                    .filter(|(label, _)| !label.trim().is_empty());
                Effect::Choice(
                    options
                        .map(|(label, &next)| (label.into(), leads_to(next)))
                        .collect(),
                )
            }
            15 => {
                let options = ["FIGHT", "TALK", "LEAVE"].into_iter().zip(&b[17..]);
                Effect::Choice(
                    options
                        .map(|(label, &next)| (label.into(), leads_to(next)))
                        .collect(),
                )
            }
            16 if b[4] == 1 => Effect::Store {
                object: b[5],
                value: b[6],
            },
            16 if b[4] == 2 || b[4] == 3 => Effect::Add {
                object: b[5],
                amount: i16::from(b[6]) * if b[4] == 2 { 1 } else { -1 },
            },
            18..=20 => Effect::Trial {
                passed: self.outcome(b[10] >> 2, 13, 16),
                failed: self.outcome(b[10], 11, 15),
            },
            23 => Effect::Chain(b[8]),
            26 => Effect::Experience(self.long(8)),
            29 => Effect::Camp,
            35 => {
                let mode = b[7] >> 3 & 7;
                Effect::Quest {
                    quest: b[8],
                    stage: b[9],
                    asks: mode < 4,
                    accepted_on: [matches!(mode, 1 | 3 | 5), matches!(mode, 2 | 3)],
                    completes: b[7] & 0x40 != 0,
                    fails: b[7] & 4 != 0,
                    accepted: b[10],
                    refused: b[11],
                }
            }
            36 => {
                let answer = |label: &str, text, next| {
                    (
                        label.into(),
                        Branch {
                            text: self.string(text),
                            ..leads_to(next)
                        },
                    )
                };
                Effect::Choice(vec![answer("YES", 10, b[8]), answer("NO", 12, b[9])])
            }
            38 => Effect::Special {
                object: b[8],
                take: b[7] & 4 != 0,
            },
            _ => Effect::Other,
        }
    }

    fn transfer(&self) -> Transfer {
        let b = self.bytes;
        let spot = Spot {
            x: b[9],
            y: b[8],
            facing: b[7] >> 2 & 3,
        };
        Transfer {
            area: (b[0] == 11 && b[14] != 0).then_some(b[14]),
            to: if b[12] & 1 == 0 {
                Destination::Spot(spot)
            } else {
                Destination::Entry(b[13])
            },
            taken_on: (b[7] & 0x20 != 0).then_some(b[7] & 0x40 == 0),
            text_after: self.string(10),
            runs_event: b[12] & 4 != 0,
        }
    }

    /// One end of a trial. The low two bits of `action` say what follows.
    fn outcome(&self, action: u8, text: usize, next: usize) -> Branch {
        let b = self.bytes;
        Branch {
            text: self.string(text),
            teleport: (action & 3 == 2).then_some(Spot {
                x: b[17],
                y: b[18],
                facing: b[10] >> 4 & 3,
            }),
            next: if action & 3 == 1 { b[next] } else { 0 },
        }
    }
}
