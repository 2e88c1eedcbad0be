//! Where the members of an encounter stand on its map.

use super::{Encounter, EncounterGroup, Formation, Member};
use crate::dice::Dice;
use std::collections::BTreeSet;
use wayworn_formats::hex::{Direction, Hex};
use wayworn_formats::proto::ObjectKind;

const MAX_TRIES: usize = 26;
/// A formation that is blocked this far from its head leaves the member out.
const MAX_STRAY: u32 = 25;

/// One member's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// A place in [`Encounter::groups`].
    pub group: usize,
    /// A place in that group's members.
    pub member: usize,
    pub hex: Hex,
    /// Toward the player.
    pub facing: Direction,
}

/// Places every member for whom there is room.
///
/// `is_open` says whether a hex is free and can be reached from the player. It
/// need not know of the player or of those placed here: no two critters share a hex.
pub fn place(
    encounter: &Encounter,
    player: Hex,
    start_points: &[Hex],
    mut is_open: impl FnMut(Hex) -> bool,
    dice: &mut Dice,
) -> Vec<Placement> {
    let mut placements = Vec::new();
    let mut taken = BTreeSet::from([player]);
    let mut arm = 0;
    for (group_place, group) in encounter.groups.iter().enumerate() {
        let mut shape = Shape::new(encounter, group, player, start_points, arm, dice);
        for (member_place, member) in group.members.iter().enumerate() {
            let fits = |hex| !taken.contains(&hex) && is_open(hex);
            let Some(hex) = shape.find(member, fits, dice) else {
                continue;
            };
            if member.pid.kind() != Some(ObjectKind::Item) {
                taken.insert(hex);
            }
            placements.push(Placement {
                group: group_place,
                member: member_place,
                hex,
                facing: hex.direction_to(player),
            });
        }
        arm = shape.arm;
    }
    placements
}

/// A formation as it grows, one try at a time.
struct Shape<'a> {
    group: &'a EncounterGroup,
    player: Hex,
    notice: i32,
    head: Hex,
    /// From the head to the player; it turns for a huddle or a ring.
    direction: Direction,
    /// The last hex of each arm, and which arm grows next.
    tips: [Hex; 2],
    arm: usize,
    tries: usize,
}

fn any_direction(dice: &mut Dice) -> Direction {
    Direction::wrapping(dice.roll(0, 5))
}

impl<'a> Shape<'a> {
    fn new(
        encounter: &Encounter,
        group: &'a EncounterGroup,
        player: Hex,
        start_points: &[Hex],
        arm: usize,
        dice: &mut Dice,
    ) -> Self {
        let (head, direction) = if group.formation == Formation::Surrounding {
            (player, any_direction(dice))
        } else {
            let start_point = dice.pick(start_points).filter(|_| group.distance.is_none());
            let distance = group.distance.unwrap_or(encounter.standoff);
            let head =
                start_point.map_or_else(|| player.step(any_direction(dice), distance), |it| *it);
            (head, head.direction_to(player))
        };
        Self {
            group,
            player,
            notice: encounter.notice,
            head,
            direction,
            tips: [head; 2],
            arm,
            tries: 0,
        }
    }

    fn find(
        &mut self,
        member: &Member,
        mut fits: impl FnMut(Hex) -> bool,
        dice: &mut Dice,
    ) -> Option<Hex> {
        let is_ring = self.group.formation == Formation::Surrounding;
        let stands_apart = member.distance.is_some() || member.hex.is_some();
        for _ in 0..MAX_TRIES {
            let hex = if is_ring {
                let outward = self.direction;
                self.direction = outward.turned(1);
                self.scatter(member, outward, dice)
            } else if stands_apart {
                self.scatter(member, any_direction(dice), dice)
            } else {
                self.grow()
            };
            if fits(hex) {
                return Some(hex);
            }
            if !stands_apart && self.head.distance(self.tips[self.arm]) > MAX_STRAY {
                break;
            }
        }
        None
    }

    /// Goes out from the player, then up to half as far again in any direction.
    fn scatter(&self, member: &Member, outward: Direction, dice: &mut Dice) -> Hex {
        let by_sight = || self.notice.saturating_add(dice.roll(-2, 2)).max(0) as u32;
        let distance = member
            .distance
            .or(self.group.distance)
            .unwrap_or_else(by_sight);
        let middle = member.hex.unwrap_or(self.player.step(outward, distance));
        let aside = dice.roll(0, (distance / 2) as i32) as u32;
        middle.step(any_direction(dice), aside)
    }

    /// The next hex of any formation but a ring.
    fn grow(&mut self) -> Hex {
        self.tries += 1;
        let (tip, spacing) = (self.tips[self.arm], self.group.spacing);
        let (forward, side) = (self.direction, [1, -1][self.arm]);
        let sideways = || {
            tip.step(forward.turned(side), spacing)
                .step(forward.turned(2 * side), spacing)
        };
        let hex = match self.group.formation {
            _ if self.tries == 1 => return self.head,
            Formation::Surrounding | Formation::Huddle => {
                self.direction = forward.turned(1);
                self.tips = [tip.step(self.direction, spacing); 2];
                return self.tips[0];
            }
            // Every second member stands behind the one before.
            Formation::DoubleLine if self.tries.is_multiple_of(2) => {
                return self.tips[1 - self.arm].step(forward.opposite(), spacing);
            }
            Formation::StraightLine | Formation::DoubleLine => sideways(),
            Formation::Wedge => tip.step(forward.turned(side), spacing),
            Formation::Cone => tip.step(forward.turned(3 + side), spacing),
        };
        self.tips[self.arm] = hex;
        self.arm = 1 - self.arm;
        hex
    }
}
