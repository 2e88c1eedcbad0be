//! Making a character.

use crate::stage::{PLAYER, files, game};
use wayworn_engine::character::{Design, Gender, Skill, Stat, Trait};
use wayworn_engine::game::MONEY;
use wayworn_engine::world::Difficulty;
use wayworn_engine::{Game, Playthrough, Project, Setup};

const HERO: &str = "[player]
name = 'Hero'
stats = { strength = 10, agility = 9, luck = 1 }
skills = { repair = 45 }
traits = ['gifted', 'sex_appeal']
items = { money = 7 }
";

fn start(game: &Game, design: &Design) -> Result<Playthrough, String> {
    Playthrough::designed(game, &Setup::default(), design)
}

#[test]
fn the_default_design_is_the_games_player() {
    let game = game(&[("wayworn.toml", HERO)]);
    let designed = start(&game, game.creation().default_design()).unwrap();
    let plain = Playthrough::new(&game, &Setup::default()).unwrap();
    assert_eq!(designed.critter(PLAYER), plain.critter(PLAYER));
    assert_eq!(designed.name_of(PLAYER), "Hero");
}

#[test]
fn a_design_is_played_and_saved_with_what_the_game_gives() {
    let game = game(&[("wayworn.toml", HERO)]);
    let design = Design {
        name: " Ярослава ".into(),
        gender: Gender::Female,
        portrait: "woman scar".into(),
        stats: [(Stat::Strength, 6), (Stat::Endurance, 9)].into(),
        tags: [Skill::Speech].into(),
        traits: [Trait::Bruiser].into(),
        difficulty: Difficulty::Hard,
        ..Design::default()
    };
    let play = Playthrough::load(
        &game,
        start(&game, &design).unwrap().save().unwrap().as_ref(),
    )
    .unwrap();
    let stats = [Stat::Strength, Stat::Agility, Stat::HitPoints, Stat::Gender];
    assert_eq!(stats.map(|it| play.stat(PLAYER, it)), [8, 5, 41, 1]);
    // The 37 points of training that made Repair 45 lie over this character's 15.
    assert_eq!(
        [Skill::Speech, Skill::Repair].map(|it| play.skill(PLAYER, it)),
        [45, 52]
    );
    assert_eq!(play.objects().count_of(PLAYER, MONEY), 7);
    assert_eq!(
        (play.name_of(PLAYER), play.difficulty()),
        ("Ярослава".into(), Difficulty::Hard)
    );
    let label = play.objects().get(PLAYER).unwrap().label.clone().unwrap();
    assert_eq!(
        [&label.art, &label.portrait].map(|it| it.clone().unwrap()),
        ["woman scar"; 2]
    );
}

#[test]
fn our_characters_spend_all_that_a_game_allows() {
    for manifest in ["", "[player]\nstats = { strength = 10, luck = 10 }"] {
        let game = game(&[("wayworn.toml", manifest)]);
        for design in game.creation().ready_made() {
            let left = game.creation().unspent(design);
            assert_eq!((left.stat_points, left.tags), (0, 0));
            assert_eq!(game.creation().check(design), Ok(()));
        }
    }
}

#[test]
fn a_games_characters_replace_ours_and_keep_the_rules() {
    let open = |keys: &str| {
        let manifest = format!("title = 'T'\n\n[[characters]]\n{keys}");
        Game::open(Project::game(files(&[("wayworn.toml", &manifest)], "")))
    };
    let game = open("name = 'Ness'\nstats = { luck = 10 }").unwrap();
    let [ness] = game.creation().ready_made() else {
        panic!()
    };
    assert_eq!(start(&game, ness).unwrap().stat(PLAYER, Stat::Luck), 10);
    assert!(start(&game, &Design::default()).is_err());
    let long = format!("name = '{}'", "x".repeat(33));
    for (keys, cause) in [
        ("name = ' '", "needs a name"),
        (&long, "at most 32"),
        (
            "name = 'N'\nstats = { luck = 2147483647 }",
            "Luck runs from 1 to 10",
        ),
        (
            "name = 'N'\nstats = { luck = 10, agility = 6 }",
            "40 points for stats, not 41",
        ),
        (
            "name = 'N'\nstats = { sequence = 3 }",
            "not one of the seven",
        ),
        (
            "name = 'N'\ntags = ['sneak', 'steal', 'traps', 'doctor']",
            "3 tagged skills, not 4",
        ),
        (
            "name = 'N'\ntraits = ['gifted', 'jinxed', 'skilled']",
            "2 traits, not 3",
        ),
        ("name = 'N'\ntraits = ['bloody_mess']", "not on offer"),
    ] {
        let problem = open(keys).err().unwrap().to_string();
        assert!(
            problem.contains("wayworn.toml:3") && problem.contains(cause),
            "{problem}"
        );
    }
}
