//! What Fallout's program fixes, and no file says.

use crate::world::{Atlas, Die, Point, Rules, Scene, Vehicle};
use wayworn_formats::proto::Pid;
use wayworn_formats::world::Upgrade;

const START: Point = Point::new(173, 122);
/// Fallout checks by the wall clock, so a slower computer meets more. This is about twice as
/// often as under sfall's timing, so that a short test walk can meet something.
const CHECK_DISTANCE: u32 = 10;
const WILDERNESS_MAP: i32 = 0;
/// The Horrigan scene's map, and the whole days after which it comes.
const SCENE: (i32, u64) = (149, 35);
const STRANDED_CAR_AREA: i32 = 21;
/// The false Vault 13, before and after it has been entered.
const SUCCESSION: (i32, i32) = (45, 46);
/// Global variable, extra speed and percentage of fuel, in the order that they
/// apply: the super car, the New Reno upgrade, the regulator and the blower.
const UPGRADES: [(u32, i32, i32); 4] = [(456, 3, 10), (455, 1, 90), (453, 0, 50), (439, 1, 100)];

pub(super) fn apply(atlas: &mut Atlas) {
    let usual = Rules::default();
    let scene = atlas.map_numbered(SCENE.0).map(|map| Scene {
        after_days: SCENE.1,
        map,
    });
    let succession = atlas
        .area_numbered(SUCCESSION.0)
        .zip(atlas.area_numbered(SUCCESSION.1));
    let upgrades = UPGRADES.map(|(global, extra_speed, fuel_percent)| Upgrade {
        global,
        extra_speed,
        fuel_percent,
    });
    atlas.rules = Rules {
        further_sight: 0,
        pass_time: usual.pass_time,
        check_distance: CHECK_DISTANCE,
        rate_die: Die(0, 100),
        rand_die: Die(0, 100),
        detection_die: Die(1, 100),
        spare_slots: 1,
        standoff: 0,
        money: Some(Pid::CAPS),
        finds_routes: false,
        sight_makes_known: false,
        visits_count_in_steps: true,
        fill_reach: [1, 0],
        wilderness: atlas.map_numbered(WILDERNESS_MAP),
        scenes: scene.into_iter().collect(),
        successions: succession.into_iter().collect(),
        vehicle: Vehicle {
            upgrades: upgrades.into(),
            stranded_area: atlas.area_numbered(STRANDED_CAR_AREA),
            ..usual.vehicle
        },
    };
    atlas.start = START;
    // Fallout tests one bit of a byte for all eight of its pixels, chosen by the byte's place.
    for mask in atlas.masks.iter_mut().flatten() {
        mask.map_bytes(|place, bits| {
            if bits >> (place % 4) & 1 == 0 {
                0
            } else {
                u8::MAX
            }
        });
    }
}
