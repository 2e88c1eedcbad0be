//! Starting, steering and ending fights.

use super::critters::alter;
use super::{Answer, Arguments, Body, Context, DONE, give, give_count, give_object};
use crate::combat::{Accuracy, Aim, Blow, Fight, Fighter, Fix, Opening, Tuning};
use crate::object::{Injuries, ObjectId};
use crate::play::Request;
use wayworn_formats::script::Function::{self, *};
use wayworn_formats::script::SfallFunction;

/// What `combat_data` gives in place of an address. It is no object's id.
const COMBAT_DATA: i32 = ObjectId::PLAYER.0 - 1;

pub(super) fn find(function: Function) -> Option<Body> {
    Some(match function {
        Attack | AttackComplex => attack,
        AttackSetup => |c, a| open(c, Opening::new(a.object(0)?, a.object(1)?)),
        CombatIsInitialized => |c, _| give(c.play.fight().is_some()),
        TerminateCombat => |c, _| {
            if c.play.fight().is_some() {
                make_peace(c, c.call.owner);
                c.play.change_fight(|fight| fight.called_off = true);
            }
            DONE
        },
        CritterStopAttacking => |c, a| {
            make_peace(c, a.object(0)?);
            DONE
        },
        CritterIsFleeing => |c, a| give(c.play.critter(a.object(0)?).is_some_and(|it| it.fleeing)),
        CritterSetFleeState => |c, a| {
            let fleeing = a.flag(1)?;
            alter(c, a, |critter| critter.fleeing = fleeing)
        },

        GetLastAttacker => {
            |c, a| give_object(c.play.fighter(a.object(0)?).and_then(|it| it.last_attacker))
        }
        GetLastTarget => {
            |c, a| give_object(c.play.fighter(a.object(0)?).and_then(|it| it.last_target))
        }
        GetCritterCurrentAp => |c, a| give(c.play.action_points(a.object(0)?)),
        SetCritterCurrentAp => |c, a| {
            let points = a.int(1)?.clamp(0, 999);
            c.play.change_fighter(a.object(0)?, |it| it.points = points);
            DONE
        },
        GetAttackType => |c, _| give(attack_type(c.play.arms(ObjectId::PLAYER).item)),
        BlockCombat => |c, a| set(&mut tuning(c).fights_blocked, a.flag(0)?),
        RegAnimCombatCheck => |c, a| set(&mut tuning(c).animates_in_fights, !a.flag(0)?),
        SetInvenApCost => |c, a| set(&mut tuning(c).pack_cost, a.int(0)?.clamp(0, 999)),
        GetUnspentApBonus => |c, _| give(tuning(c).unspent_bonus),
        SetUnspentApBonus => |c, a| set(&mut tuning(c).unspent_bonus, modest(a.int(0)?)),
        SetHitChanceMax => |c, a| set(&mut tuning(c).accuracy, accuracy(a.int(0)?, 0)),
        SetBaseHitChanceMod => |c, a| set(&mut tuning(c).accuracy, accuracy(a.int(0)?, a.int(1)?)),
        SetCritterHitChanceMod => |c, a| {
            let (id, accuracy) = (a.object(0)?, accuracy(a.int(1)?, a.int(2)?));
            if c.play.critter(id).is_some() {
                tuning(c).own_accuracy.insert(id, accuracy);
            }
            DONE
        },
        _ => return None,
    })
}

pub(super) fn find_named(function: SfallFunction) -> Option<Body> {
    use SfallFunction::*;
    Some(match function {
        CombatData => |c, _| give(c.play.fight().map_or(0, |_| COMBAT_DATA)),
        AttackIsAimed => |c, _| {
            give(
                c.play
                    .state
                    .combat
                    .last_blow
                    .is_some_and(|it| it.aim.is_some()),
            )
        },
        GetInvenApCost => |c, _| give(c.play.pack_cost(ObjectId::PLAYER)),
        GetCombatFreeMove => |c, _| give(mover(c).map_or(0, |it| it.free_move)),
        SetCombatFreeMove => |c, a| {
            let points = a.int(0)?.clamp(0, 999);
            mover(c).map_or(DONE, |it| set(&mut it.free_move, points))
        },
        _ => return None,
    })
}

/// `metarule3` 109: how readily a critter takes drugs.
pub(super) fn drug_habit(c: &mut Context, a: Arguments) -> Answer {
    let critter = c.play.critter(a.object(0)?);
    give(critter.map_or(0, |it| c.play.game.fighting_style(it.ai_packet).drug_habit))
}

/// `get_object_data` on `combat_data`: a field of the latest attack. `None` if `handle` is
/// something else, or the offset is not one that we keep.
pub(super) fn attack_data(c: &Context, handle: i32, offset: i32) -> Option<Answer> {
    const HIT: i32 = 0x100;
    const CRITICAL: i32 = 0x200;
    if handle != COMBAT_DATA {
        return None;
    }
    let Some(blow) = c.play.state.combat.last_blow else {
        return Some(give(0));
    };
    let flag = |bit, is_set: bool| bit * i32::from(is_set);
    Some(match offset {
        0x00 => give(blow.attacker.0),
        0x04 => give(attack_type(blow.weapon)),
        0x08 => give_object(blow.weapon),
        0x14 => {
            give(flag(HIT, blow.degree.succeeded()) | flag(CRITICAL, blow.degree.is_critical()))
        }
        0x18 => give_count(blow.rounds),
        0x20 | 0x38 => give(blow.target.0),
        0x28 => give(body_part(blow)),
        0x2C => give(blow.damage),
        0x30 => give(blow.injuries.bits()),
        _ => return None,
    })
}

/// Fallout drops an attack that is ordered in a conversation, and forces the results only when
/// both sets of flags agree.
fn attack(c: &mut Context, a: Arguments) -> Answer {
    let forced = if a.int(6)? == a.int(7)? { a.int(7)? } else { 0 };
    let fix = Fix {
        bonus: modest(a.int(3)?),
        least_damage: a.int(4)?.max(0),
        most_damage: a.int(5)?.max(0),
        injuries: Injuries::from_bits_truncate(forced) - Injuries::DEAD,
    };
    let opening = Opening {
        fix: Some(fix),
        ..Opening::new(c.actor(), a.object(0)?)
    };
    match c.play.game.is_mod() && c.play.conversation().is_some() {
        true => DONE,
        false => open(c, opening),
    }
}

/// Nobody is set on a target that is senseless or running away.
fn open(c: &mut Context, opening: Opening) -> Answer {
    let Opening {
        attacker, target, ..
    } = opening;
    let is_running = c.play.critter(target).is_some_and(|it| it.fleeing);
    if c.play.can_fight(attacker) && c.play.can_fight(target) && !is_running {
        match c.play.fight() {
            Some(_) => c.play.engage_foe(attacker, target),
            None => c.play.request(Request::Fight(opening)),
        }
    }
    DONE
}

fn make_peace(c: &mut Context, id: ObjectId) {
    c.play.change_critter(id, |critter| critter.hostile = false);
    c.play.withdraw(id);
}

/// The fighter whose turn it is.
fn mover<'a>(c: &'a mut Context) -> Option<&'a mut Fighter> {
    let id = c.play.fight().and_then(Fight::turn)?;
    c.play.state.combat.fight.as_mut()?.fighters.get_mut(&id)
}

fn tuning<'a>(c: &'a mut Context) -> &'a mut Tuning {
    &mut c.play.state.combat.tuning
}

fn set<T>(place: &mut T, value: T) -> Answer {
    *place = value;
    DONE
}

/// Keeps a script's number far from overflow.
fn modest(number: i32) -> i32 {
    number.clamp(-9_999, 9_999)
}

fn accuracy(most: i32, modifier: i32) -> Accuracy {
    Accuracy {
        most: most.clamp(0, 100),
        modifier: modest(modifier),
    }
}

/// Fallout's number for the right hand's first attack, or for a punch.
fn attack_type(weapon: Option<ObjectId>) -> i32 {
    weapon.map_or(4, |_| 2)
}

fn body_part(blow: Blow) -> i32 {
    match blow.aim {
        Some(Aim::Head) => 0,
        Some(Aim::Arm) => 2,
        Some(Aim::Leg) => 4,
        None => 3,
    }
}
