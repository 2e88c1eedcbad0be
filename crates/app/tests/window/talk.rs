//! Conversations.

use crate::player::Player;
use egui::{FontFamily, FontId, Key};
use egui_kittest::kittest::Queryable;
use wayworn_engine::{Game, Mode, Playthrough, Project, Setup};
use wayworn_formats::art::{Frame, Sprite};
use wayworn_formats::files::Layer;
use wayworn_formats::lip::Lip;

const TOLL: &str = r#"
    procedure Start1;
    procedure Thanks begin Reply("Kind of you."); Option("Again.", Start1); end
    procedure Start1 begin
        Reply("The toll is two coins, and the bridge is out, so you will be swimming.");
        GOption("Fair enough.", Thanks, 1); BOption("Robber.", Start1, 1); Option("Goodbye.", Node999);
    end"#;

/// In talk with a keeper, whose `nodes` begin at `Start1`. It shows `head` if that is not -1.
fn talking(nodes: &str, head: i32, files: &[(&str, Vec<u8>)], perks: &str) -> Player {
    let script = format!(
        "#include \"wayworn.h\"\n{nodes}\nprocedure talk_p_proc begin
            start_gdialog(0, self_obj, 4, {head}, -1); gsay_start; call Start1; gsay_end; end_dialogue;
        end"
    );
    let barters = nodes == TOLL;
    let texts = [
        (
            "wayworn.toml",
            format!("[start]\nmap = 'yard'\n[player]\nperks = {{ {perks} }}"),
        ),
        ("maps/yard.hex", ",,,,,\n,,@,,\n,,,,,".to_owned()),
        (
            "critters.toml",
            format!("[keeper]\nname = 'old Oke'\nscript = 'keeper'\nbarters = {barters}"),
        ),
        ("scripts/keeper.ssl", script),
    ];
    let texts = texts.map(|(path, text)| (path, text.into_bytes()));
    let files = Layer::memory("game", texts.into_iter().chain(files.to_vec()));
    let game = Game::open(Project::game(files.into())).unwrap();
    let mut play = Playthrough::new(&game, &Setup::default()).unwrap();
    play.begin(None);
    let keeper = play.add_stand_in(game.script_named("keeper").unwrap());
    play.talk_at_once(keeper);
    Player::resuming(play)
}

#[test]
fn answers_are_given_by_mouse_by_digit_and_by_arrows_and_move_the_face() {
    let mut player = talking(TOLL, -1, &[], "");
    player
        .sees("Old Oke")
        .sees("Portrait, speaking")
        .sees("Portrait, calm")
        .comes_to_rest();
    player.click("Fair enough.").sees("Portrait, pleased");
    assert_eq!(player.reply(), "Kind of you.");
    player
        .press(Key::Enter)
        .press(Key::Num2)
        .press(Key::Num2)
        .sees("Portrait, cross");
    player.press(Key::Num4).press(Key::Enter);
    assert_eq!(player.play().conversation().unwrap().review.len(), 4);
    player.press(Key::ArrowUp).press(Key::Enter);
    assert_eq!(player.play().mode(), Mode::Map);
}

#[test]
fn a_key_or_a_click_shows_the_whole_reply_and_chooses_nothing() {
    let long = "Word after word. ".repeat(40);
    let nodes = format!(r#"procedure Start1 begin Reply("{long}"); Option("More.", Start1); end"#);
    let mut player = talking(&nodes, -1, &[], "");
    assert!(player.can_see("speaking") && !player.can_see("Barter"));
    assert!(player.press(Key::Enter).can_see("calm"));
    assert!(player.press(Key::Enter).can_see("speaking"));
    player.click_at(egui::pos2(700.0, 200.0), egui::PointerButton::Primary);
    assert!(player.can_see("calm"));
    assert_eq!(player.play().conversation().unwrap().review.len(), 1);
}

#[test]
fn many_answers_scroll_to_the_marked_one() {
    let options: String = (1..=20)
        .map(|it| format!("Option(\"Answer {it}.\", Node999);"))
        .collect();
    let nodes = format!(r#"procedure Start1 begin Reply("Choose."); {options} end"#);
    let mut player = talking(&nodes, -1, &[], "");
    let bottom = |player: &Player| player.window.get_by_label("Answer 20.").rect().bottom();
    assert!(bottom(&player) > 768.0);
    assert!(bottom(player.press(Key::ArrowUp)) < 600.0);
    assert_eq!(player.click("Answer 20.").play().mode(), Mode::Map);
}

#[test]
fn the_review_holds_what_was_said_and_barter_opens() {
    let mut player = talking(TOLL, -1, &[], "");
    player.press(Key::Num1);
    assert!(!player.can_see("two coins"));
    player
        .click("Review")
        .sees("two coins")
        .sees("Fair enough.")
        .press(Key::Num1)
        .press(Key::Escape);
    assert!(player.reply() == "Kind of you." && !player.can_see("two coins"));
    assert_eq!(player.press(Key::B).play().mode(), Mode::Bartering);
}

#[test]
fn only_empathy_shows_how_answers_will_go_down() {
    assert!(!talking(TOLL, -1, &[], "").can_see("▲"));
    talking(TOLL, -1, &[], "empathy = 1")
        .sees("Fair enough. ▲")
        .sees("Robber. ▼");
}

#[test]
fn a_head_speaks_for_as_long_as_its_lip_file_and_damage_is_reported() {
    let frame = Frame {
        width: 1,
        height: 1,
        shift: [0, 0],
        pixels: vec![1],
    };
    let files = [
        ("color.pal", vec![9; 768]),
        ("art/heads/heads.lst", b"oke,1,1,1".to_vec()),
        (
            "art/heads/okenp.frm",
            Sprite::new(vec![frame; 9]).to_bytes(),
        ),
        (
            "sound/speech/oke/hm.lip",
            Lip::new([(32, 0)], 5000).to_bytes(),
        ),
        ("sound/speech/oke/torn.lip", vec![0, 0, 0, 2]),
        (
            "text/english/dialog/keeper.msg",
            b"{1}{hm}{Hm.}{2}{torn}{Well.}".to_vec(),
        ),
    ];
    let nodes = r#"procedure Next begin Reply(2); end
        procedure Start1 begin Reply(1); Option("Go on.", Next); end"#;
    let mut player = talking(nodes, 0, &files, "");
    player.window.run_steps(35);
    assert!(player.can_see("Head, speaking"));
    player.window.run_steps(15);
    assert!(player.can_see("Head, calm"));
    player
        .comes_to_rest()
        .press(Key::Num1)
        .sees("Well.")
        .sees("torn.lip");
}

#[test]
fn both_fonts_have_every_letter_of_twelve_languages() {
    let small = [
        ("English", "abcdefghijklmnopqrstuvwxyz 0123456789 “‘…’” – —"),
        ("Czech", "áčďéěíňóřšťúůýž „‚"),
        ("French", "àâæçéèêëîïôœùûüÿ «»"),
        ("German", "äöüß"),
        ("Hungarian", "áéíóöőúüű"),
        ("Italian", "àèéìíîòóùú"),
        ("Polish", "ąćęłńóśźż"),
        ("Portuguese", "áâãàçéêíóôõú ªº"),
        ("Russian", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя №"),
        ("Spanish", "áéíñóúü ¿¡"),
        ("Swedish", "åäöé"),
        (
            "Vietnamese",
            "àảãáạăằẳẵắặâầẩẫấậđèẻẽéẹêềểễếệìỉĩíịòỏõóọôồổỗốộơờởỡớợùủũúụưừửữứựỳỷỹýỵ ₫",
        ),
    ];
    let line = small
        .map(|(_, letters)| format!("{letters} {}", letters.to_uppercase()))
        .join(" ");
    let mut player = talking(
        &format!(r#"procedure Start1 begin Reply("{line}"); end"#),
        -1,
        &[],
        "",
    );
    player.sees(&line);
    for family in [FontFamily::Proportional, FontFamily::Name("serif".into())] {
        let font = FontId::new(19.0, family);
        let lacks = |letter: &char| {
            !player
                .window
                .ctx
                .fonts_mut(|it| it.has_glyph(&font, *letter))
        };
        assert_eq!(line.chars().filter(lacks).collect::<String>(), "");
        assert!(lacks(&'語'));
    }
}
