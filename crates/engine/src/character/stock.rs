//! The characters and looks that are on offer in any game.

use super::{Design, Gender, Skill, Stat, Trait};

const WOMEN: [&str; 10] = [
    "woman tan raven long bareheaded coat blue earring",
    "young woman fair ginger braid bareheaded tunic green freckles",
    "woman ebony raven cropped bareheaded armour rust warpaint",
    "woman swarthy raven hood scarf moss",
    "woman fair blond ponytail hat coat brown scar",
    "old woman tan greying bun bareheaded robe purple glasses",
    "woman ebony raven curly bandana tunic gold earring",
    "young woman tan brunette tousled goggles apron brine",
    "woman swarthy brunette braid helmet uniform red",
    "woman fair hoary long circlet furs grey eyepatch",
];

const MEN: [&str; 10] = [
    "man ebony raven cropped beard bareheaded armour rust scar",
    "young man fair brunette shaven hood scarf moss gaunt",
    "man tan raven tousled stubble hat coat brown",
    "man swarthy raven goatee turban robe blue earring",
    "man fair ginger curly beard bareheaded furs green stout",
    "old man tan hoary balding whiskers bareheaded coat purple glasses",
    "young man ebony raven curly shaven goggles apron gold",
    "man fair blond ponytail stubble bandana tunic red eyepatch",
    "man swarthy greying moustache helmet uniform brine",
    "man tan bald shaven bareheaded tunic black warpaint",
];

impl Gender {
    /// Portrait words for a player to choose among.
    pub(super) fn looks(self) -> &'static [&'static str] {
        match self {
            Self::Male => &MEN,
            Self::Female => &WOMEN,
        }
    }
}

/// A talker, a sneak and a fighter.
pub(super) fn characters() -> [Design; 3] {
    use Skill::*;
    let stats = |values: [i32; 7]| Stat::PRIMARY.into_iter().zip(values).collect();
    [
        Design {
            name: "Ilse".into(),
            description: "A talker. She has never lost an argument or paid the asking price, and would rather not find out how she does in a fight.".into(),
            gender: Gender::Female,
            portrait: WOMEN[0].into(),
            stats: stats([4, 5, 4, 8, 8, 6, 5]),
            tags: [Speech, Barter, SmallGuns].into(),
            traits: [Trait::GoodNatured].into(),
            ..Design::default()
        },
        Design {
            name: "Corin".into(),
            description: "A sneak. Light of foot and lighter of finger, he takes a locked door as a kind of invitation.".into(),
            portrait: MEN[1].into(),
            stats: stats([4, 8, 4, 4, 6, 8, 6]),
            tags: [Sneak, Lockpick, Steal].into(),
            traits: [Trait::SmallFrame, Trait::Finesse].into(),
            ..Design::default()
        },
        Design {
            name: "Dagan".into(),
            description: "A fighter. He is hard to hurt and hard to stop, and has found that most questions can be settled briefly.".into(),
            portrait: MEN[0].into(),
            stats: stats([8, 6, 8, 2, 4, 8, 4]),
            tags: [MeleeWeapons, SmallGuns, FirstAid].into(),
            traits: [Trait::HeavyHanded].into(),
            ..Design::default()
        },
    ]
}
