use super::*;
use wayworn_formats::hex::{Direction, Hex};

const PLAYER: Hex = Hex::CENTRE;

fn five(position: &str) -> Encounter {
    let text = format!(
        "[Encounter Table: T]\na = Chance:1, Enc:(5) G\n[Encounter: G]\na = Ratio:100, pid:wolf\nposition = {position}"
    );
    let atlas = load(Reading::AsWritten, &[("world/encounters.txt", &text)]).unwrap();
    let party = Traveller::default();
    Journey::default()
        .roll_table(&atlas, TableId(0), &party, &mut Dice::new(1))
        .unwrap()
}

/// With the one start point ten hexes west of the player.
fn hexes(encounter: &Encounter, is_open: impl FnMut(Hex) -> bool) -> Vec<i32> {
    let start = PLAYER.step(Direction::wrapping(4), 10);
    let placed = formation::place(encounter, PLAYER, &[start], is_open, &mut Dice::new(1));
    assert!(
        placed
            .iter()
            .all(|it| it.facing == it.hex.direction_to(PLAYER))
    );
    placed.iter().map(|it| it.hex.number()).collect()
}

#[test]
fn each_formation_has_its_hexes() {
    for (name, expected) in [
        ("wedge", [19110, 19510, 18908, 19910, 18706]),
        ("cone", [19110, 18710, 19312, 18310, 19514]),
        ("straight_line", [19110, 19712, 18508, 20314, 17906]),
        ("double_line", [19110, 18912, 19712, 19514, 18508]),
        ("huddle", [19110, 19510, 19712, 19514, 19114]),
        ("surrounding", [20700, 20503, 19507, 19500, 19694]),
    ] {
        assert_eq!(
            hexes(&five(&format!("{name}, Spacing:2")), |_| true),
            expected,
            "{name}"
        );
    }
}

#[test]
fn a_blocked_hex_is_passed_over_and_no_room_leaves_members_out() {
    let wedge = five("wedge, Spacing:2");
    let open = hexes(&wedge, |_| true);
    assert_eq!(
        hexes(&wedge, |hex| hex.number() != open[1])[..4],
        [open[0], open[2], open[3], open[4]]
    );
    assert_eq!(hexes(&wedge, |hex| hex.number() == open[0]), [open[0]]);
}

#[test]
fn the_arm_that_goes_first_carries_over_and_groups_do_not_overlap() {
    let mut encounter = five("wedge, Spacing:2");
    let wedge = hexes(&encounter, |_| true);
    encounter.groups[0].members.truncate(2);
    encounter.groups.push(encounter.groups[0].clone());
    assert_eq!(
        hexes(&encounter, |_| true),
        [wedge[0], wedge[1], wedge[2], wedge[4]]
    );
}

#[test]
fn a_distance_sets_the_ring_and_the_head() {
    let distances = |position| {
        let placed = hexes(&five(position), |_| true).into_iter();
        Vec::from_iter(placed.map(|hex| Hex::new(hex).unwrap().distance(PLAYER)))
    };
    assert!(
        distances("surrounding, Distance:20")
            .iter()
            .all(|it| (10..=30).contains(it))
    );
    assert_eq!(distances("cone, Distance:4")[0], 4);
}
