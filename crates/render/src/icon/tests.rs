use super::*;
use crate::canvas::Color;
use std::collections::HashSet;
use wayworn_formats::art::{Frame, Sprite};
use wayworn_formats::files::Layer;

fn ours(name: &str, kind: Kind) -> Canvas {
    Subject::new(name, kind).draw()
}

#[test]
fn every_drawing_is_its_own_and_every_word_has_one_meaning() {
    let (mut drawn, mut known) = (HashSet::new(), HashSet::new());
    for words in vocabulary() {
        assert!(words.split(' ').all(|word| known.insert(word)), "{words}");
        let icon = ours(words, Kind::Other);
        assert!(
            icon.pixels().iter().filter(|it| it.a > 0).count() > 200,
            "{words}"
        );
        assert!(drawn.insert(icon.bytes().to_vec()), "{words}");
    }
}

#[test]
fn words_count_before_the_kind() {
    assert_eq!(ours("Sluice_Keys", Kind::Weapon), ours("key", Kind::Other));
    assert_eq!(ours("Дробовик", Kind::Gun), ours("rifle", Kind::Other));
    assert_eq!(
        ours("Shotgun Shells", Kind::Other),
        ours("bullet", Kind::Other)
    );
    assert_eq!(ours("plate armor", Kind::Other), ours("plate", Kind::Other));
    let guess = Subject {
        is_guess: true,
        ..Subject::new("key", Kind::Key)
    };
    assert_ne!(guess.draw(), ours("key", Kind::Key));
    assert_ne!(ours("blue coat", Kind::Armour), ours("coat", Kind::Armour));
}

#[test]
fn a_project_brings_its_own() {
    let (pink, mut png) = (Canvas::new(3, 2, Color::hex(0xff00ff)), Vec::new());
    pink.write_png(&mut png).unwrap();
    let frame = Frame {
        width: 2,
        height: 1,
        shift: [0; 2],
        pixels: vec![0, 1],
    };
    let files = [
        ("art/items/Sword.png", png),
        ("art/items/axe.png", b"no picture".to_vec()),
        ("art/inven/inven.lst", b"gone.frm\nthere.frm\n".to_vec()),
        ("art/inven/there.frm", Sprite::new(vec![frame]).to_bytes()),
        ("color.pal", vec![63; 768]),
    ];
    let mut icons = Icons::new(Layer::memory("", files).into());
    let mut picture = |name, fid| {
        icons.picture(&Subject {
            fid,
            ..Subject::new(name, Kind::Other)
        })
    };
    assert_eq!(picture("sword", Fid::NONE), pink);
    assert_eq!(
        picture("key", Fid(0x700_0001)).get(1, 0),
        Some(Color::hex(0xffffff))
    );
    assert_eq!(picture("key", Fid(0x700_0000)), ours("key", Kind::Other));
    assert_eq!(picture("axe", Fid::NONE), ours("axe", Kind::Other));
    assert!(icons.take_problems()[0].to_string().contains("axe.png"));
}
