use super::*;
use crate::files::Layer;

fn item(kind: ItemKind) -> Details {
    Details::Item(Item {
        weight: 3,
        cost: 250,
        ..Item::new(kind)
    })
}

fn scenery(kind: SceneryKind) -> Details {
    Details::Scenery(Scenery::new(kind))
}

#[test]
fn every_sort_has_fallouts_size_and_reads_back() {
    for (details, size) in [
        (item(ItemKind::Armor(Armor::default())), 129),
        (item(ItemKind::Container(Container::default())), 65),
        (item(ItemKind::Drug(Drug::default())), 125),
        (item(ItemKind::Weapon(Weapon::default())), 122),
        (item(ItemKind::Ammo(Ammo::default())), 81),
        (item(ItemKind::Misc(MiscItem::default())), 69),
        (item(ItemKind::Key { code: 9 }), 61),
        (
            scenery(SceneryKind::Door {
                open_flags: 4,
                key_code: 9,
            }),
            49,
        ),
        (scenery(SceneryKind::Stairs { place: 1, map: 2 }), 49),
        (
            scenery(SceneryKind::Elevator {
                elevator: 1,
                level: 2,
            }),
            49,
        ),
        (scenery(SceneryKind::LadderUp { place: 1 }), 45),
        (scenery(SceneryKind::LadderDown { place: 1 }), 45),
        (scenery(SceneryKind::Generic { unused: 0 }), 45),
        (Details::Critter(Box::default()), 416),
        (Details::Wall { material: 2 }, 36),
        (Details::Tile { material: 2 }, 28),
        (Details::Misc, 28),
    ] {
        let script = (details != Details::Misc).then_some(12);
        let proto = Proto {
            script,
            ..Proto::new(7, details)
        };
        let bytes = proto.to_bytes();
        assert_eq!(bytes.len(), size);
        if let Some(subtype) = proto.subtype() {
            assert_eq!(bytes[32..36], subtype.number().to_be_bytes());
        }
        assert_eq!(Proto::parse(&bytes), Ok(proto));
        assert!(Proto::parse(&bytes[..size - 5]).is_err());
    }
}

#[test]
fn a_critter_may_lack_its_last_word() {
    let critter = Critter {
        kill_type: 5,
        ..Critter::default()
    };
    let proto = Proto::new(1, Details::Critter(Box::new(critter)));
    assert_eq!(Proto::parse(&proto.to_bytes()[..412]), Ok(proto));
}

#[test]
fn attack_modes_are_the_two_lowest_nibbles() {
    let mut gun = Proto::new(1, item(ItemKind::Weapon(Weapon::default())));
    assert_eq!(gun.attack_modes(), [None, None]);
    gun.actions = ActionFlags::from_bits_retain(0x76) | ActionFlags::TWO_HANDED;
    assert_eq!(
        gun.attack_modes(),
        [Some(AttackMode::Single), Some(AttackMode::Burst)]
    );
}

#[test]
fn prototypes_are_found_with_or_without_their_list() {
    let key = Proto::new(2, item(ItemKind::Key { code: 1 }));
    let file = ("PROTO/ITEMS/00000009.PRO", key.to_bytes());
    let list = (
        "proto/items/items.lst",
        b"00000001.pro\r\n00000009.pro\r\n".to_vec(),
    );
    for files in [vec![file.clone(), list], vec![file]] {
        let library = ProtoLibrary::new(Layer::memory("", files).into());
        assert_eq!(library.subtype(Pid(2)), Some(Subtype::Key));
        for unknown in [-1, 0, 1, 9] {
            assert_eq!(library.load(Pid(unknown)), Ok(None));
        }
    }
}
