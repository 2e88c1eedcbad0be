//! Prices, and trading from inside a conversation.

use crate::combat::{JOINS, field};
use crate::stage::{PLAYER, Stage};
use wayworn_engine::dice::Dice;
use wayworn_engine::object::ObjectId;
use wayworn_engine::play::Lot;
use wayworn_engine::{Command, Event, Mode};

const PURSE: &str =
    "skills = { barter = 40 }\nitems = { money = 300, club = 3, arrow = 7, bow = 1 }\n";

/// In conversation with a trader whose script first does `statements`.
fn talking(player: &str, statements: &str) -> Stage {
    let script = format!(
        r#"procedure Greet;
        procedure Haggle begin gdialog_mod_barter(50); Reply("Anything else?"); Option("No.", Node999); end
        procedure Greet begin Reply("Yes?"); Option("Your best.", Haggle); Option("Bye.", Node999); end
        procedure talk_p_proc begin {statements} Converse(Greet); display_msg("after"); end"#
    );
    let mut stage = field("@t", player, &[("scripts/trader.ssl", &script)]);
    stage.act(Command::Talk {
        to: stage.the("trader"),
    });
    stage
}

fn lot(stage: &Stage, owner: ObjectId, kind: &str, count: u32) -> Lot {
    Lot {
        item: stage.held(owner, kind),
        count,
    }
}

fn price(stage: &Stage, kind: &str, count: u32) -> u32 {
    stage
        .play
        .asking_price(&[lot(stage, stage.the("trader"), kind, count)])
}

#[test]
fn prices_follow_skill_reaction_script_and_perk() {
    let mail = |player: &str, statements| {
        price(talking(player, statements).act(Command::Barter), "mail", 1)
    };
    assert_eq!(mail(PURSE, ""), 200);
    assert_eq!(mail("skills = { barter = 140 }", ""), 133);
    assert_eq!(mail("skills = { barter = 0 }", ""), 250);
    assert_eq!(mail(PURSE, "set_local_var(0, 10);"), 200);
    assert_eq!(mail(PURSE, "set_local_var(0, 11);"), 170);
    assert_eq!(mail(PURSE, "set_local_var(0, -10);"), 250);
    assert_eq!(mail(PURSE, "gdialog_set_barter_mod(-30);"), 140);
    assert_eq!(mail(PURSE, "gdialog_set_barter_mod(-101);"), 2);
    assert_eq!(
        mail(&format!("{PURSE}perks = {{ master_trader = 1 }}"), ""),
        150
    );
}

#[test]
fn money_is_at_face_value_and_loaded_rounds_count() {
    let mut stage = talking(PURSE, "");
    stage.act(Command::Barter);
    assert_eq!(
        (price(&stage, "money", 33), price(&stage, "bow", 2)),
        (33, 224)
    );
    let offer = [
        lot(&stage, PLAYER, "bow", 1),
        lot(&stage, PLAYER, "arrow", 5),
    ];
    assert_eq!(stage.play.offer_value(&offer), 66);
}

#[test]
fn a_trade_needs_the_price_the_goods_and_the_strength() {
    let mut stage = talking(PURSE, "");
    let trader = stage.act(Command::Barter).the("trader");
    let buy = |stage: &Stage, money, kind, count| Command::Trade {
        give: vec![lot(stage, PLAYER, "money", money)],
        take: vec![lot(stage, trader, kind, count)],
    };
    assert_eq!(
        stage.refusal(buy(&stage, 199, "mail", 1)),
        "Your offer is worth 199, and they ask 200."
    );
    assert_eq!(
        stage.refusal(buy(&stage, 301, "mail", 1)),
        "That is not there to trade."
    );
    assert_eq!(
        stage.refusal(buy(&stage, 1, "anvil", 2)),
        "You cannot carry that much."
    );
    stage.act(buy(&stage, 200, "mail", 1));
    assert_eq!(
        [
            stage.tally(PLAYER, "mail"),
            stage.tally(PLAYER, "money"),
            stage.tally(trader, "money")
        ],
        [1, 100, 400]
    );
}

#[test]
fn a_script_opens_the_barter_and_the_talk_then_goes_on() {
    let mut stage = talking(PURSE, "");
    assert_eq!(
        stage.act(Command::Choose { option: 1 }).play.mode(),
        Mode::Bartering
    );
    assert_eq!(price(&stage, "mail", 1), 300);
    stage.act(Command::Done);
    assert!(
        matches!(stage.events.last(), Some(Event::Reply { reply, .. }) if reply.text == "Anything else?")
    );
    assert_eq!(stage.act(Command::Choose { option: 1 }).said(), ["after"]);
    stage
        .act(Command::Talk {
            to: stage.the("trader"),
        })
        .act(Command::Barter);
    assert_eq!(price(&stage, "mail", 1), 200);
}

#[test]
fn only_merchants_and_companions_barter_and_companions_ask_nothing() {
    let talk =
        r#"procedure Hi begin Reply("Hm."); end procedure talk_p_proc begin Converse(Hi); end"#;
    let with = |script: &str| {
        let mut stage = field("@g", "", &[("scripts/guard.ssl", script)]);
        stage.act(Command::Talk {
            to: stage.the("guard"),
        });
        stage
    };
    assert_eq!(with(talk).refusal(Command::Barter), "They will not barter.");
    let mut stage = with(&format!("{talk} {JOINS}"));
    let take = vec![lot(&stage, stage.the("guard"), "club", 1)];
    stage
        .act(Command::Barter)
        .act(Command::Trade { give: vec![], take });
    assert_eq!(stage.tally(PLAYER, "club"), 1);
}

#[test]
fn goods_and_money_are_conserved_whatever_is_offered() {
    let opened = talking(PURSE, "").act(Command::Barter).clone();
    let owners = [PLAYER, opened.the("trader")];
    let holdings = |stage: &Stage| {
        let kinds = ["money", "club", "arrow", "bow", "mail", "salve", "anvil"];
        kinds.map(|kind| owners.map(|owner| stage.tally(owner, kind)))
    };
    let totals = |stage: &Stage| holdings(stage).map(|[ours, theirs]| ours + theirs);
    let mut deals = 0;
    for seed in 0..20 {
        let (mut stage, mut dice) = (opened.clone(), Dice::new(seed));
        for _ in 0..40 {
            // Some lots are too large, empty, listed twice or not the owner's.
            let [give, take] = owners.map(|owner| {
                let owner = if dice.chance(5) {
                    *dice.pick(&owners).unwrap()
                } else {
                    owner
                };
                let wares: Vec<Lot> = stage.play.wares(owner).collect();
                let lots = (0..dice.roll(0, 2)).filter_map(|_| {
                    let ware = *dice.pick(&wares)?;
                    Some(Lot {
                        count: dice.roll(0, ware.count as i32 + 1) as u32,
                        ..ware
                    })
                });
                lots.collect::<Vec<Lot>>()
            });
            let before = holdings(&stage);
            let is_fair = stage.play.offer_value(&give) >= stage.play.asking_price(&take);
            let is_done = stage.play.command(Command::Trade { give, take }).is_ok();
            assert!(if is_done {
                is_fair
            } else {
                holdings(&stage) == before
            });
            assert_eq!(totals(&stage), totals(&opened));
            deals += i32::from(is_done);
        }
    }
    assert!(deals > 50, "{deals}");
}
