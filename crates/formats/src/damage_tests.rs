//! No damage to a file may make its reader panic, or take memory out of
//! proportion to the file.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::acm::{self, Acm};
use crate::art::{Frame, Palette, Sprite};
use crate::files::{Layer, SearchPath, write_dat2};
use crate::hex_text::HexMap;
use crate::lip::Lip;
use crate::map::Map;
use crate::proto::{Details, Item, ItemKind, Proto, Scenery, SceneryKind, Subtype, Weapon};
use crate::text::{self, CodePage};
use crate::{hex_text, lists, map, msg};

/// Enough for zlib's window.
const SPARE_BYTES: usize = 128 << 10;
const BYTES_PER_BYTE: usize = 8;

#[derive(Clone, Debug)]
enum Damage {
    Overwrite(Vec<u8>),
    Insert(Vec<u8>),
    Remove(usize),
    Truncate,
}

fn damage() -> impl Strategy<Value = Damage> {
    let telling: &[&[u8]] = &[
        b"\xFF\xFF\xFF\xFF",
        b"\x7F\xFF\xFF\xFF",
        b"\x80\0\0\0",
        b"\0\0\0\0",
        b"\0\0\0\x01",
        b"\0\xFF\xFF\xFF",
        b"\n",
        b"\r",
        b" ",
        b"{",
        b"}",
        b"\"",
        b"=",
        b"#",
        b"@",
        b"<",
        b"\n===\n",
        b"\n---\n",
        b"99999999999",
        "ж".as_bytes(),
    ];
    let bytes = prop_oneof![
        select(telling.to_vec()).prop_map(<[u8]>::to_vec),
        any::<u8>().prop_map(|byte| vec![byte])
    ];
    prop_oneof![
        6 => bytes.clone().prop_map(Damage::Overwrite),
        2 => bytes.prop_map(Damage::Insert),
        1 => (1..20_usize).prop_map(Damage::Remove),
        1 => Just(Damage::Truncate),
    ]
}

fn apply(bytes: &mut Vec<u8>, at: Index, damage: Damage) {
    let at = at.index(bytes.len() + 1);
    let (removed, added) = match damage {
        Damage::Overwrite(new) => (new.len(), new),
        Damage::Insert(new) => (0, new),
        Damage::Remove(count) => (count, Vec::new()),
        Damage::Truncate => (bytes.len(), Vec::new()),
    };
    bytes.splice(at..bytes.len().min(at + removed), added);
}

/// `read` says whether it accepted the bytes.
fn survives(whole: &[u8], read: impl Fn(&[u8]) -> bool) {
    assert!(read(whole));
    // PROPTEST_CASES asks for a longer run.
    let config = Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let harms = prop::collection::vec((any::<Index>(), damage()), 1..4);
    let outcome = TestRunner::new(config).run(&harms, |harms| {
        let mut bytes = whole.to_vec();
        harms
            .into_iter()
            .for_each(|(at, damage)| apply(&mut bytes, at, damage));
        let peak = allocation_counter::measure(|| _ = read(&bytes)).bytes_max as usize;
        prop_assert!(
            peak <= SPARE_BYTES + BYTES_PER_BYTE * bytes.len(),
            "{peak} bytes"
        );
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn maps() {
    for version in [19, 20] {
        let mut map = map::tests::sample(version);
        // Damage to squares would test nothing.
        map.levels[0].squares.clear();
        survives(&map.to_bytes(), |bytes| {
            _ = Map::parse(bytes, |_| Some(Subtype::Stairs));
            Map::parse(bytes, |_| None).is_ok()
        });
    }
}

#[test]
fn prototypes() {
    for details in [
        Details::Item(Item::new(ItemKind::Weapon(Weapon::default()))),
        Details::Scenery(Scenery::new(SceneryKind::LadderUp { place: 0 })),
        Details::Critter(Box::default()),
    ] {
        survives(&Proto::new(1, details).to_bytes(), |bytes| {
            Proto::parse(bytes).is_ok()
        });
    }
}

#[test]
fn art() {
    let frame = Frame {
        width: 3,
        height: 2,
        shift: [0, 0],
        pixels: vec![1; 6],
    };
    survives(&Sprite::new(vec![frame; 3]).to_bytes(), |bytes| {
        Sprite::parse(bytes).is_ok()
    });
    survives(&[9; 768], |bytes| Palette::parse(bytes).is_ok());
}

#[test]
fn sounds() {
    survives(&acm::tests::sample(), |bytes| {
        Acm::parse(bytes).is_ok_and(|samples| samples.count() > 0)
    });
}

#[test]
fn lips() {
    let lip = Lip::new([(0, 0), (17, 100), (9, 300)], 500);
    survives(&lip.to_bytes(), |bytes| Lip::parse(bytes).is_ok());
}

#[test]
fn archives() {
    let archive = write_dat2(&[("a/b.txt", &[7; 300]), ("c", b"text")]).unwrap();
    survives(&archive, |bytes| {
        let files = Layer::archive("", bytes.to_vec()).map(SearchPath::from);
        files.is_ok_and(|files| {
            files
                .list_recursive("")
                .iter()
                .all(|path| files.read(path).is_ok())
        })
    });
}

#[test]
fn messages() {
    let file = "# a\r\n{1}{}{Chợ\r\ncạn}\r\n{2}{b}{}{1}{}{c}";
    for code_page in ["utf-8", "cp1258", "cp936"].map(|name| CodePage::from_name(name).unwrap()) {
        survives(file.as_bytes(), |bytes| {
            _ = (
                msg::warnings(bytes, code_page),
                code_page.encode(&String::from_utf8_lossy(bytes)),
            );
            msg::Messages::parse(bytes, code_page).is_ok()
        });
    }
}

#[test]
fn lists() {
    survives(
        b"MAP_GLOBAL_VARS:\nA :=-12; // b\nc.int ; d # local_vars=3\n",
        |bytes| {
            let text = String::from_utf8_lossy(bytes);
            lists::parse_lst(&text).len() == lists::parse_scripts_lst(&text).len()
                && lists::parse_gam(&text).len() == 2
        },
    );
}

#[test]
fn hex_maps() {
    survives(hex_text::tests::TOWN.as_bytes(), |bytes| {
        text::read(bytes).and_then(|it| HexMap::parse(&it)).is_ok()
    });
}
