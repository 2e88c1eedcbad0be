//! Fades, films and the interface, which become cues; pictures and the names of sounds.

use super::{Answer, Arguments, Body, Context, DONE, give, give_list};
use crate::object::ObjectId;
use crate::play::sounds::WEAPON_SOUND;
use crate::play::{Cue, Event};
use wayworn_formats::art::{Fid, Sprite, pose_letters};
use wayworn_formats::hex::{Direction, Hex};
use wayworn_formats::proto::ObjectKind;
use wayworn_formats::script::Function::{self, *};
use wayworn_formats::script::SfallFunction;

/// Offsets in a prototype.
const ITEM_SOUND: i32 = 128;
const SCENERY_SOUND: i32 = 52;
/// Open, close, locked, unlocked and used.
const SCENERY_ACTIONS: &str = "OCLNU";
/// Ready, attack, out of ammunition, flying and hit.
const WEAPON_ACTIONS: &str = "RAOFH";

pub(super) fn find(function: Function) -> Option<Body> {
    Some(match function {
        GfadeOut => |c, _| cue(c, Cue::FadeOut),
        GfadeIn => |c, _| cue(c, Cue::FadeIn),
        PlayGmovie => |c, a| cue(c, Cue::Movie { number: a.int(0)? }),
        Display => |c, a| {
            cue(
                c,
                Cue::Picture {
                    path: a.text(0)?.into(),
                },
            )
        },
        CreateMessageWindow => |c, a| {
            cue(
                c,
                Cue::Notice {
                    text: a.text(0)?.into(),
                },
            )
        },
        TapKey => |c, a| cue(c, Cue::Key { code: a.int(0)? }),
        RefreshPcArt => |c, _| cue(c, Cue::Redraw),
        GameUiDisable => |c, _| lock_input(c, true),
        GameUiEnable => |c, _| lock_input(c, false),
        GameUiIsDisabled => |c, _| give(c.play.is_input_locked()),
        ShowIfaceTag => |c, a| light_tag(c, a.int(0)?, true),
        HideIfaceTag => |c, a| light_tag(c, a.int(0)?, false),
        IsIfaceTagActive => |c, a| give(c.session().tags.contains(&a.int(0)?)),
        // Fallout's own default for an option that we do not have.
        RunningBurningGuy => |_, _| give(1),
        ArtExists => |c, a| {
            let path = c.play.game.art_path(Fid(a.int(0)?));
            give(path.is_some_and(|path| c.play.game.files().exists(&path)))
        },
        AnimActionFrame => |c, a| {
            let art = art_of(c, a.object(0)?).with_animation(a.int(1)? as u8);
            give(sprite(c, art).map_or(0, |sprite| i32::from(sprite.action_frame)))
        },
        SfxBuildAmbientName => |_, a| give(format!("A{:>6}1", a.text(0)?.to_uppercase())),
        SfxBuildInterfaceName | SfxBuildItemName => {
            |_, a| give(format!("N{:>6}1", a.text(0)?.to_uppercase()))
        }
        SfxBuildSceneryName => |_, a| {
            let manner = if a.int(2)? == 1 { 'P' } else { 'A' };
            let action = letter(SCENERY_ACTIONS, a.int(1)?);
            give(format!(
                "S{manner}{action}{:>4}1",
                a.text(0)?.to_uppercase()
            ))
        },
        SfxBuildOpenName => |c, a| {
            let (id, action) = (a.object(0)?, letter(SCENERY_ACTIONS, a.int(1)?));
            give(
                match c.play.objects().get(id).and_then(|it| it.pid.kind()) {
                    Some(ObjectKind::Item) => {
                        format!("I{action}CNTNR{}", c.play.sound_letter(id, ITEM_SOUND))
                    }
                    _ => format!("S{action}DOORS{}", c.play.sound_letter(id, SCENERY_SOUND)),
                },
            )
        },
        SfxBuildCharName => critter_sound,
        SfxBuildWeaponName => weapon_sound,
        _ => return None,
    })
}

pub(super) fn find_named(function: SfallFunction) -> Option<Body> {
    use SfallFunction::*;
    Some(match function {
        IntfaceRedraw | InventoryRedraw | DisplayStats | TileRefreshDisplay | ArtCacheClear => {
            |c, _| cue(c, Cue::Redraw)
        }
        MessageBox => |c, a| {
            const ASKS_YES_OR_NO: i32 = 0x10;
            // So it does, unless flags say otherwise.
            if a.0.len() < 2 || a.int(1)? & ASKS_YES_OR_NO != 0 {
                return super::fault("a box that asks yes or no is not supported");
            }
            cue(
                c,
                Cue::Notice {
                    text: a.text(0)?.into(),
                },
            )
        },
        ArtFrameData => frame_size,
        _ => return None,
    })
}

fn cue(c: &mut Context, cue: Cue) -> Answer {
    c.play.emit(Event::Cue(cue));
    DONE
}

pub(super) fn centre(c: &mut Context, hex: Option<Hex>) -> Answer {
    hex.map_or(give(-1), |hex| cue(c, Cue::Centre { hex }))
}

fn lock_input(c: &mut Context, locked: bool) -> Answer {
    match std::mem::replace(&mut c.session().is_input_locked, locked) == locked {
        true => DONE,
        false => cue(c, Cue::InputLocked { locked }),
    }
}

fn light_tag(c: &mut Context, number: i32, lit: bool) -> Answer {
    c.check_room("tags", c.play.state.extensions.session.tags.len())?;
    let was_lit = match lit {
        true => c.session().tags.insert(number),
        false => c.session().tags.remove(&number),
    };
    match was_lit.is_some() == lit {
        true => DONE,
        false => cue(c, Cue::Tag { number, lit }),
    }
}

fn art_of(c: &Context, id: ObjectId) -> Fid {
    c.play
        .objects()
        .get(id)
        .map_or(Fid::NONE, |object| object.art)
}

fn sprite(c: &Context, art: Fid) -> Option<Sprite> {
    c.play.game.sprite(&c.play.game.art_path(art)?)
}

/// A frame's width and height, or -1 if there is no such picture.
fn frame_size(c: &mut Context, a: Arguments) -> Answer {
    let sprite = match a.value(0).as_str() {
        Some(path) => c.play.game.sprite(path),
        None => sprite(c, Fid(a.int(0)?)),
    };
    let (frame, facing) = (a.count(1)? as usize, Direction::wrapping(a.int(2)?));
    match sprite
        .as_ref()
        .and_then(|sprite| sprite.view(facing).frames.get(frame))
    {
        Some(frame) => give_list(c, [frame.width, frame.height].map(i32::from)),
        None => give(-1),
    }
}

fn letter(letters: &str, number: i32) -> char {
    letters.chars().nth(number as usize).unwrap_or('X')
}

/// Without the list of pictures, the critter's number in it stands for its name.
fn critter_sound(c: &mut Context, a: Arguments) -> Answer {
    const DRAWING_A_WEAPON: u32 = 38;
    let (art, animation, manner) = (art_of(c, a.object(0)?), a.count(1)?, a.count(2)?);
    let weapon = if animation == DRAWING_A_WEAPON {
        manner.min(15)
    } else {
        art.weapon()
    };
    let [group, pose] = pose_letters(animation, weapon).unwrap_or(['a', 'a']);
    let group = match (animation, manner) {
        (20 | 21, 2) => 'y',
        (20 | 21, 3) | (16 | 17, 4) => 'z',
        _ => group,
    };
    let name = c
        .play
        .game
        .art_name(art)
        .unwrap_or_else(|| format!("{:06}", art.index()));
    give(format!("{name}{group}{pose}").to_uppercase())
}

fn weapon_sound(c: &mut Context, a: Arguments) -> Answer {
    let (action, weapon) = (
        letter(WEAPON_ACTIONS, a.int(0)?),
        c.play.sound_letter(a.object(1)?, WEAPON_SOUND),
    );
    let is_first_attack = matches!(action, 'R' | 'O') || matches!(a.int(2)?, 0 | 2 | 4);
    let variant = if is_first_attack { 1 } else { 2 };
    let target = c.play.objects().get(a.object(3)?).filter(|_| action == 'H');
    let material = target.map_or('X', |target| {
        let offset = match target.pid.kind() {
            Some(ObjectKind::Item) => 108,
            Some(ObjectKind::Scenery) => 44,
            Some(ObjectKind::Wall) => 32,
            _ => return 'F',
        };
        // Glass, metal, plastic, wood, dirt, stone, cement and leather.
        letter(
            "MMMWSSSF",
            c.play.game.prototype_field(target.pid, offset).unwrap_or(0),
        )
    });
    give(format!("W{action}{weapon}{variant}{material}XX1"))
}
