use super::*;

fn hex(number: i32) -> Hex {
    Hex::new(number).unwrap()
}

#[test]
fn neighbours_have_fallouts_numbers() {
    let around = |number| {
        hex(number)
            .neighbours()
            .map(|it| it.number() - number)
            .collect::<Vec<_>>()
    };
    assert_eq!(around(20_100), [-1, 199, 200, 201, 1, -200]);
    assert_eq!(around(20_101), [-201, -1, 200, 1, -199, -200]);
    assert_eq!(around(0), [200, 201, 1]);
}

#[test]
fn steps_stop_on_the_border() {
    assert_eq!(Hex::CENTRE.step(Direction::NorthWest, u32::MAX), hex(100));
    assert_eq!(hex(100).step(Direction::SouthEast, 1), hex(100));
}

#[test]
fn bearings_are_those_of_whole_degrees() {
    for from in [hex(0), hex(199), hex(39_800), hex(39_999), Hex::CENTRE] {
        for to in Hex::all().filter(|&to| to != from) {
            let ((x, y), (to_x, to_y)) = (from.screen(), to.screen());
            let degrees = libm::atan2((y - to_y).into(), (to_x - x).into()).to_degrees() as i32;
            let expected = if x == to_x && to_y > y {
                2
            } else {
                (90 - degrees).rem_euclid(360) / 60
            };
            assert_eq!(from.direction_to(to).number(), expected, "{from} to {to}");
        }
    }
    assert_eq!(Hex::CENTRE.direction_to(Hex::CENTRE), Direction::SouthEast);
}

#[test]
fn distance_is_the_length_of_the_walk_by_bearings() {
    for to in Hex::CENTRE.within(25) {
        let walk = std::iter::successors(Some(Hex::CENTRE), |&at| {
            (at != to).then(|| at.step(at.direction_to(to), 1))
        });
        assert_eq!(walk.count() as u32 - 1, Hex::CENTRE.distance(to));
    }
}

#[test]
fn rings_hold_each_hex_at_their_distance_once() {
    for (centre, radius) in [(Hex::CENTRE, 0), (Hex::CENTRE, 7), (hex(201), 5)] {
        let mut ring: Vec<_> = centre.ring(radius).collect();
        ring.sort();
        assert_eq!(
            ring,
            Vec::from_iter(Hex::all().filter(|&it| centre.distance(it) == radius))
        );
    }
    assert_eq!(hex(0).within(u32::MAX).count(), Hex::COUNT);
}

#[test]
fn drawings_and_pixels_map_back() {
    for hex in Hex::all() {
        assert_eq!(Hex::at(hex.column(), hex.row()), Some(hex));
        let (x, y) = hex.screen();
        assert_eq!(Hex::from_screen(x, y), Some(hex));
        let beside = [
            Hex::at(hex.column() + 1, hex.row()),
            Hex::at(hex.column(), hex.row() + 1),
        ];
        assert!(beside.into_iter().flatten().all(|it| hex.distance(it) == 1));
    }
    assert_eq!(Hex::from_screen(i32::MAX, i32::MIN), None);
}

#[test]
fn a_drawing_is_not_mirrored_on_screen() {
    let (right, down) = (
        Hex::at(2, 0).unwrap().screen(),
        Hex::at(0, 2).unwrap().screen(),
    );
    assert!(right.0 * down.1 - right.1 * down.0 > 0);
}

#[test]
fn lines_are_unbroken_and_end_on_the_target() {
    for to in Hex::CENTRE.within(9) {
        let mut last = Hex::CENTRE;
        for hex in Hex::CENTRE.line_to(to) {
            assert_eq!(last.distance(hex), 1);
            last = hex;
        }
        assert_eq!(last, to);
    }
    let east = |count| Hex::CENTRE.step(Direction::East, count);
    assert!(Hex::CENTRE.line_to(east(3)).eq([east(1), east(2), east(3)]));
}
