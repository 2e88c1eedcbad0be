//! Carrying, dropping, equipping and using things.

use crate::combat::field;
use crate::stage::{PLAYER, Stage};
use wayworn_engine::Command;
use wayworn_engine::character::Stat;

#[test]
fn part_of_a_stack_is_dropped_and_joins_it_again() {
    let mut stage = field("@.", "items = { arrow = 10 }", &[]);
    let item = stage.the("arrow");
    stage.act(Command::Drop {
        item,
        count: Some(4),
    });
    assert_eq!(stage.tally(PLAYER, "arrow"), 6);
    stage.act(Command::Take {
        item,
        count: Some(99),
    });
    assert_eq!(
        (stage.tally(PLAYER, "arrow"), stage.each("arrow").len()),
        (10, 1)
    );
    assert_eq!(stage.said(), ["You drop arrow x4.", "You take arrow x4."]);
}

#[test]
fn weight_limits_what_is_taken_and_slows_the_overloaded() {
    let mut stage = field("@.", "items = { anvil = 2 }", &[]);
    assert_eq!(
        (stage.play.load_of(PLAYER), stage.play.step_cost(PLAYER)),
        (200, 2)
    );
    let item = stage.the("anvil");
    stage.act(Command::Drop { item, count: None });
    assert_eq!(
        stage.refusal(Command::Take { item, count: None }),
        "You cannot carry that much."
    );
    stage.act(Command::Take {
        item,
        count: Some(1),
    });
    assert_eq!(
        (stage.play.load_of(PLAYER), stage.play.step_cost(PLAYER)),
        (100, 1)
    );
}

#[test]
fn one_of_a_stack_is_readied_and_goes_back_to_it() {
    let mut stage = field("@.", "items = { dart = 3, club = 1, mail = 1 }", &[]);
    let equip = |stage: &mut Stage, kind| {
        _ = stage.act(Command::Equip {
            item: stage.the(kind),
        })
    };
    equip(&mut stage, "dart");
    assert_eq!(
        (stage.each("dart").len(), stage.tally(PLAYER, "dart")),
        (2, 3)
    );
    equip(&mut stage, "club");
    equip(&mut stage, "mail");
    assert_eq!(
        (stage.each("dart").len(), stage.tally(PLAYER, "dart")),
        (1, 3)
    );
    assert_eq!(stage.play.arms(PLAYER).item, Some(stage.the("club")));
    assert_eq!(stage.play.stat(PLAYER, Stat::ArmourClass), 15);
    let item = stage.the("mail");
    assert_eq!(
        stage
            .act(Command::Unequip { item })
            .play
            .stat(PLAYER, Stat::ArmourClass),
        5
    );
    assert_eq!(
        stage.refusal(Command::Unequip { item }),
        "You are not holding or wearing that."
    );
}

#[test]
fn a_drug_wears_off_and_takes_its_hit_points_with_it() {
    let mut stage = field("@.", "items = { brew = 1, salve = 1 }", &[]);
    for kind in ["brew", "salve"] {
        stage.act(Command::Use {
            object: stage.the(kind),
        });
    }
    assert_eq!(stage.play.stat(PLAYER, Stat::HitPoints), 34);
    stage.act(Command::Rest { hours: 1 });
    assert_eq!(stage.play.stat(PLAYER, Stat::HitPoints), 30);
}

#[test]
fn what_others_carry_is_not_the_players_to_handle() {
    let mut stage = field("@g", "", &[]);
    let item = stage.the("salve");
    for command in [
        Command::Take { item, count: None },
        Command::Drop { item, count: None },
        Command::Equip { item },
        Command::Unload { item },
        Command::Use { object: item },
    ] {
        stage.refusal(command);
    }
    assert_eq!(stage.tally(stage.the("guard"), "salve"), 2);
}

#[test]
fn an_essential_item_cannot_be_dropped_stored_or_sold() {
    let mut stage = Stage::on_map(&[
        ("wayworn.toml", "[player]\nitems = { crown = 1, money = 2 }"),
        ("items.toml", "[crown]\nessential = true"),
        (
            "maps/here.hex",
            "@c\n---\n[legend]\nc = { container = 'chest', id = 'chest' }",
        ),
    ]);
    let (item, count, object) = (stage.the("crown"), None, stage.find("chest"));
    let refusal = "You had better hold on to that.";
    assert_eq!(stage.refusal(Command::Drop { item, count }), refusal);
    stage.act(Command::Use { object });
    assert_eq!(stage.refusal(Command::Drop { item, count }), refusal);
    let wares: Vec<_> = stage.play.wares(PLAYER).map(|lot| lot.item).collect();
    assert_eq!(wares, [stage.the("money")]);
}
