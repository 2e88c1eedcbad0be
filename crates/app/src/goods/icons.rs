//! Items' icons, each uploaded once.

use crate::context::Context;
use crate::picture::Picture;
use egui::{Painter, Rect};
use rustc_hash::FxHashMap;
use wayworn_engine::Playthrough;
use wayworn_engine::character::Skill;
use wayworn_engine::game::{MONEY, Purpose};
use wayworn_engine::object::ObjectId;
use wayworn_render::icon::{Icons, Kind, SIDE, Subject};

#[derive(Default)]
pub struct ItemIcons {
    source: Option<Icons>,
    uploaded: FxHashMap<Subject, Picture>,
}

impl ItemIcons {
    /// In the middle of `rect`, at a whole multiple of its size if it fits.
    pub fn paint(
        cx: &mut Context,
        painter: &Painter,
        rect: Rect,
        play: &Playthrough,
        item: ObjectId,
    ) {
        let Some(subject) = subject(play, item) else {
            return;
        };
        let Self { source, uploaded } = &mut cx.icons;
        let source = source.get_or_insert_with(|| Icons::new(play.game().files().clone()));
        let picture = uploaded
            .entry(subject)
            .or_insert_with_key(|subject| Picture::sprite(painter.ctx(), &source.picture(subject)));
        let fitting = (rect.size() / picture.size()).min_elem();
        let usual = (rect.height() / SIDE as f32).floor().max(1.0);
        let size = picture.size()
            * if fitting < 1.0 {
                fitting
            } else {
                fitting.floor().min(3.0 * usual)
            };
        picture.paint(
            painter,
            Rect::from_min_size((rect.center() - size / 2.0).round(), size),
        );
        cx.log.report(source.take_problems());
    }
}

fn subject(play: &Playthrough, item: ObjectId) -> Option<Subject> {
    let (object, prototype) = (play.objects().get(item)?, play.prototype_of(item)?);
    let facts = prototype.item()?;
    let kind = match &facts.purpose {
        Purpose::Weapon(weapon) => match weapon.skill {
            Skill::SmallGuns => Kind::Gun,
            Skill::BigGuns => Kind::BigGun,
            Skill::EnergyWeapons => Kind::EnergyWeapon,
            _ => Kind::Weapon,
        },
        Purpose::Ammunition(_) => Kind::Ammunition,
        Purpose::Armour(_) => Kind::Armour,
        Purpose::Drug(_) => Kind::Drug,
        Purpose::Explosive(_) => Kind::Explosive,
        Purpose::Container => Kind::Container,
        Purpose::Key => Kind::Key,
        Purpose::Other => Kind::Other,
    };
    let own = object.label.as_ref().and_then(|label| label.art.clone());
    let money = || (object.pid == MONEY).then(|| "money".to_owned());
    Some(Subject {
        art: own
            .or_else(|| prototype.art_name.clone())
            .or_else(money)
            .unwrap_or_default(),
        name: play
            .game()
            .english_name(object.pid)
            .unwrap_or_else(|| play.name_of(item)),
        is_guess: play.game().is_mod() && object.pid != MONEY,
        kind,
        fid: facts.icon,
    })
}
