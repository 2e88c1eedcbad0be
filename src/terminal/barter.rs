//! The barter screen as text.

use super::names::{self, Among};
use super::sheets;
use wayworn_engine::object::ObjectId;
use wayworn_engine::play::Lot;
use wayworn_engine::words;
use wayworn_engine::{Command, Playthrough, Refusal};

const ADVICE: &str = "Type buy ITEM, sell ITEM, trade ITEM, ITEM for ITEM, or done. A count goes first: buy 5 bolts.";

pub fn view(play: &Playthrough) -> String {
    let Some(merchant) = play.merchant() else {
        return String::new();
    };
    let priced = |owner, price: &dyn Fn(&[Lot]) -> u32| {
        let line = |lot: Lot| {
            format!(
                "{:>5}  {}",
                price(&[Lot { count: 1, ..lot }]),
                sheets::item(play, lot.item)
            )
        };
        sheets::list(play.wares(owner).map(line))
    };
    format!(
        "{} asks, for one:{}\nYou would get:{}\n{ADVICE}",
        words::capitalised(&play.name_of(merchant)),
        priced(merchant, &|lots| play.asking_price(lots)),
        priced(ObjectId::PLAYER, &|lots| play.offer_value(lots)),
    )
}

pub fn command(play: &Playthrough, verb: &str, rest: &str) -> Result<Command, Refusal> {
    let merchant = play.merchant().unwrap_or(ObjectId::PLAYER);
    let (give, take) = match (verb, rest.split_once(" for ")) {
        ("done" | "leave", _) => return Ok(Command::Done),
        ("buy" | "take", _) => {
            let (give, take) = play.evened(&[], &lots(play, merchant, rest)?);
            let (price, paid) = (play.asking_price(&take), play.offer_value(&give));
            if paid < price {
                return Err(Refusal(format!("That costs {price}, and you have {paid}.")));
            }
            (give, take)
        }
        ("sell", _) => {
            let (give, take) = play.evened(&lots(play, ObjectId::PLAYER, rest)?, &[]);
            let (worth, paid) = (play.offer_value(&give), play.offer_value(&take));
            if paid < worth && !play.is_in_party(merchant) {
                return Err(Refusal(format!(
                    "That is worth {worth}, and they have only {paid}. Try a trade."
                )));
            }
            (give, take)
        }
        ("give", _) => (lots(play, ObjectId::PLAYER, rest)?, Vec::new()),
        ("trade", Some((give, take))) => (
            lots(play, ObjectId::PLAYER, give)?,
            lots(play, merchant, take)?,
        ),
        _ => return Err(Refusal(ADVICE.into())),
    };
    Ok(Command::Trade { give, take })
}

fn lots(play: &Playthrough, owner: ObjectId, list: &str) -> Result<Vec<Lot>, Refusal> {
    let lot = |entry: &str| {
        let (count, name) = names::counted(entry.trim());
        Ok(Lot {
            item: names::find(play, name, Among::Inside(owner))?,
            count: count.unwrap_or(1),
        })
    };
    list.split(',').map(lot).collect()
}
