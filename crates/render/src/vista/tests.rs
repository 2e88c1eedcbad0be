use super::*;
use crate::canvas::Rect;
use wayworn_formats::art::Frame;
use wayworn_formats::files::Layer;

fn brightness(picture: &Canvas, part: Rect) -> u32 {
    let cut = picture.cut(part);
    let sum: u32 = cut.pixels().iter().map(|it| u32::from(it.g)).sum();
    sum / cut.pixels().len() as u32
}

#[test]
fn any_words_give_the_same_opaque_picture_each_time() {
    let everything =
        "ruin harbour tower ship dead tree camp wagon oxen bones grave traveller road storm";
    for (words, width) in [
        ("", 0),
        ("ж 7", 683),
        ("cave water", u32::MAX),
        (everything, 513),
    ] {
        let picture = paint(words, width);
        assert_eq!(picture.width(), width.clamp(512, 1024));
        assert!(picture.pixels().iter().all(|pixel| pixel.a == u8::MAX));
        assert!(picture == paint(&words.to_uppercase(), width), "{words}");
    }
}

#[test]
fn the_hour_sets_the_light_and_leaves_room_for_a_pale_title() {
    let title = Rect::new(130, 55, 252, 50);
    let [night, dusk, day] =
        ["night", "dusk", "day"].map(|hour| brightness(&paint(hour, 512), title));
    assert!(
        night < dusk && dusk < 80 && day > 110,
        "{night} {dusk} {day}"
    );
}

#[test]
fn words_choose_the_subjects_and_the_ground() {
    assert_eq!(Plan::new("town tower oxen").subjects.len(), 3);
    assert!(Plan::new("ship harbour").shore.is_some() && Plan::new("ship").shore.is_none());
    assert!(Plan::new("town trees").has_woods && !Plan::new("dead_tree").has_woods);
    assert_eq!(Plan::new("night cave").hour, Hour::Underground);
}

#[test]
fn a_project_has_its_own_pictures() {
    let mut png = Vec::new();
    Canvas::new(3, 2, NIGHT).write_png(&mut png).unwrap();
    let frame = Frame {
        width: 2,
        height: 1,
        shift: [0, 0],
        pixels: vec![1, 1],
    };
    let frm = Sprite::new(vec![frame]).to_bytes();
    let files = [
        ("art/pictures/home.png", png),
        ("art/pictures/torn.png", vec![0]),
        ("art/intrface/slide.frm", frm.clone()),
        ("art/intrface/slide.pal", vec![10; 768]),
        ("art/intrface/menu.frm", frm),
        ("color.pal", vec![20; 768]),
    ];
    let files = Layer::memory("", files).into();
    let corner = |name| {
        of_project(&files, name)
            .unwrap()
            .and_then(|it| it.get(0, 0))
    };
    assert_eq!(corner("home"), Some(NIGHT));
    assert_eq!(
        [corner("slide"), corner("menu")].map(|it| it.unwrap().r),
        [40, 81]
    );
    assert_eq!(corner("town dusk"), None);
    assert_eq!(
        of_project(&files, "torn").unwrap_err().path,
        "art/pictures/torn.png"
    );
}
