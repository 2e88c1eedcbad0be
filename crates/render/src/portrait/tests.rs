use super::*;
use crate::canvas::Color;
use crate::canvas::palette::{FOREST, NIGHT};
use wayworn_formats::art::{Frame, Sprite};
use wayworn_formats::files::Layer;

fn painted(art: &str, words: &str, expression: Expression) -> Arc<Canvas> {
    Portraits::new(SearchPath::new()).picture(&Likeness::critter(art, words), expression)
}

fn feeling(mood: Mood, mouth: Mouth) -> Expression {
    Expression {
        mood,
        mouth,
        is_blinking: false,
    }
}

fn all_differ(pictures: &[Arc<Canvas>]) -> bool {
    (1..pictures.len()).all(|at| !pictures[..at].contains(&pictures[at]))
}

#[test]
fn every_word_in_the_manual_changes_a_portrait() {
    let manual = include_str!("../../../../docs/art.md");
    let section = manual.split("## Portraits").nth(1).unwrap();
    let table = section.split("| Feature | Words |").nth(1).unwrap();
    for row in table.lines().skip(2).take_while(|row| row.starts_with('|')) {
        let words: Vec<_> = row.split('`').skip(1).step_by(2).collect();
        let pictures: Vec<_> = (words.iter())
            .map(|word| painted("sitter man cropped shaven", word, Expression::default()))
            .collect();
        assert!(words.len() > 1 && all_differ(&pictures), "{row}");
        assert!(
            pictures
                .iter()
                .flat_map(|it| it.pixels())
                .all(|it| it.a == 255)
        );
    }
}

#[test]
fn moods_mouths_and_blinks_all_show() {
    for art in ["old woman", "dog", "robot"] {
        let blink = Expression {
            is_blinking: true,
            ..Expression::default()
        };
        let moods = [Mood::Good, Mood::Neutral, Mood::Bad].map(|it| feeling(it, Mouth::Rest));
        let mouths = [Mouth::Open, Mouth::Ajar, Mouth::Round].map(|it| feeling(Mood::Neutral, it));
        let expressions = moods.into_iter().chain(mouths).chain([blink]);
        let pictures: Vec<_> = expressions.map(|it| painted(art, "", it)).collect();
        assert!(all_differ(&pictures), "{art}");
    }
}

#[test]
fn a_portrait_wears_the_coat_of_its_figure_unless_told_otherwise() {
    let is_green = |words| {
        let shoulder = painted("green woman", words, Expression::default())
            .get(90, 300)
            .unwrap();
        shoulder.g > shoulder.r && shoulder.g > shoulder.b && shoulder.g <= FOREST[4].g
    };
    assert_eq!(["bun", "bun red"].map(is_green), [true, false]);
}

#[test]
fn a_games_pictures_fall_back_to_the_nearest() {
    let png = |width| {
        let mut file = Vec::new();
        Canvas::new(width, 1, NIGHT).write_png(&mut file).unwrap();
        file
    };
    let files = [
        ("art/portraits/Oke.png", png(1)),
        ("art/portraits/oke_bad.png", png(2)),
        ("art/portraits/oke_talk.png", png(3)),
        ("art/portraits/oke_good_talk.png", png(4)),
        ("art/portraits/torn.png", b"PNG".to_vec()),
    ];
    let mut portraits = Portraits::new(Layer::memory("", files).into());
    let mut width = |art, words, mood, mouth| {
        portraits
            .picture(&Likeness::critter(art, words), feeling(mood, mouth))
            .width()
    };
    assert_eq!(width("oke", "", Mood::Good, Mouth::Rest), 1);
    assert_eq!(width("oke", "", Mood::Bad, Mouth::Open), 2);
    assert_eq!(width("guard", "old oke", Mood::Neutral, Mouth::Open), 3);
    assert_eq!(width("oke", "", Mood::Good, Mouth::Wide), 4);
    assert_eq!(width("torn", "", Mood::Good, Mouth::Wide), SIDE);
    let problems = portraits.take_problems();
    assert!(matches!(&problems[..], [it] if it.to_string().contains("torn.png")));
}

#[test]
fn a_head_shows_the_frames_that_its_files_have() {
    let reel = |colors: std::ops::Range<u8>| {
        let frame = |color| Frame {
            width: 4,
            height: 1,
            shift: [0, 0],
            pixels: vec![color; 4],
        };
        Sprite::new(colors.map(frame).collect()).to_bytes()
    };
    let files = [
        (
            "color.pal",
            (0..=255).flat_map(|it| [it % 64, 0, 0]).collect(),
        ),
        ("art/heads/heads.lst", b"none\r\nmayor,1,1,1\r\n".to_vec()),
        ("art/heads/mayornf1.frm", reel(1..3)),
        ("art/heads/mayorng.frm", reel(3..6)),
        ("art/heads/mayorbp.frm", reel(6..15)),
        ("art/backgrnd/backgrnd.lst", b"hall.frm".to_vec()),
        ("art/backgrnd/hall.frm", reel(15..16)),
    ];
    let files = Layer::memory("", files).into();
    assert!(
        [0, 2]
            .iter()
            .all(|it| Head::load(&files, *it, None).unwrap().is_none())
    );
    let head = Head::load(&files, 1, Some(0)).unwrap().unwrap();
    let shown = |reel, frame| head.picture(reel, frame).get(194, 199).unwrap().r / 4;
    let cheering = Reel::Change(Mood::Neutral, Mood::Good);
    assert_eq!(shown(cheering, 2), 5);
    assert_eq!(
        shown(Reel::Phonemes(Mood::Bad), Mouth::of_phoneme(32) as usize),
        12
    );
    assert_eq!(shown(Reel::Phonemes(Mood::Good), 4), 1);
    assert_eq!(
        head.picture(cheering, 0).get(0, 0),
        Some(Color::rgb(60, 0, 0))
    );
    assert_eq!(
        [0.25, 0.35].map(|it| head.frame_at(cheering, it)),
        [Some(2), None]
    );
    assert_eq!(
        [Mood::Neutral, Mood::Bad].map(|it| head.fidgets(it)),
        [1, 0]
    );
}

#[test]
fn letters_of_any_alphabet_shape_the_mouth() {
    let mouths: Vec<_> = "Má О, k".chars().map(Mouth::of_letter).collect();
    use Mouth::*;
    assert_eq!(mouths, [Pressed, Open, Rest, Round, Rest, Rest, Ajar]);
}
