//! How Fallout reads a group and its members.

use super::cursor::{Cursor, drop_unread};
use super::{FindingKind, Pass};
use wayworn_formats::world::{Field, Formation, Group, Item, Member, MemberField, Reference};

const MAX_ITEMS: usize = 10;
const ORDER: &str =
    "Fallout reads Ratio, Dead, pid, Distance, TileNum, ten Items, Script and If in that order";
const BLANK: &str =
    "has no effect, and after a blank it hides the pid from Fallout 2 Community Edition";

impl Pass {
    pub(super) fn group(&mut self, group: &mut Group) {
        let line = group.position_line;
        if group.distance.take().is_some() {
            self.report(
                FindingKind::NoEffect,
                line,
                "a group's `Distance` has no effect",
            );
        }
        if group.formation == Formation::DoubleLine {
            group.formation = Formation::StraightLine;
            self.report(
                FindingKind::NoEffect,
                line,
                "`double_line` is the same as `straight_line`",
            );
        }
        let is_ring = group.formation == Formation::Surrounding;
        group
            .members
            .retain_mut(|member| self.member(member, is_ring));
    }

    /// False if it has lost its prototype.
    fn member(&mut self, member: &mut Member, is_ring: bool) -> bool {
        let (fields, line) = (&mut member.fields, member.line);
        let is_prototype = |field: &Field<_>| matches!(field.value, MemberField::Prototype(_));
        let had_prototype = fields.iter().any(is_prototype);
        move_marks_back(fields);
        self.drop_unparted(fields, line);
        let is_read = read_in_order(fields);
        let ends_in_condition = is_read.last() == Some(&true);
        if let Some(lost) = drop_unread(fields, is_read) {
            let effect = if fields.iter().any(is_prototype) {
                "lost"
            } else {
                "nothing spawns, having lost"
            };
            self.report(
                FindingKind::FieldOrder,
                line,
                format!("{ORDER}; {effect}: {lost}"),
            );
        }
        if fields.iter().any(is_prototype) {
            fields.retain_mut(|field| self.member_field(field, line, is_ring, ends_in_condition));
        }
        !had_prototype || fields.iter().any(is_prototype)
    }

    /// False if Fallout makes nothing of the field.
    fn member_field(
        &mut self,
        field: &mut Field<MemberField>,
        line: u32,
        is_ring: bool,
        is_last: bool,
    ) -> bool {
        let (kind, effect) = match &mut field.value {
            MemberField::If(terms) => {
                self.condition(terms, line, is_last);
                return true;
            }
            MemberField::Dead if field.follows_blank => (FindingKind::Misread, BLANK),
            MemberField::Dead => (
                FindingKind::NoEffect,
                "has no effect: the critter spawns alive",
            ),
            MemberField::Distance(Some(_)) | MemberField::Hex(_) if !is_ring => (
                FindingKind::NoEffect,
                "has an effect only in a `surrounding` group",
            ),
            MemberField::Prototype(Reference::Name(_))
            | MemberField::Script(Reference::Name(_))
            | MemberField::Item(Item {
                prototype: Reference::Name(_),
                ..
            }) => (
                FindingKind::Misread,
                "is lost, because Fallout takes only a number here",
            ),
            _ => return true,
        };
        self.report(kind, line, format!("`{}` {effect}", field.text));
        false
    }
}

/// Fallout looks for `(wielded)` as far as the next comma, so an item takes that of one run into it.
fn move_marks_back(fields: &mut [Field<MemberField>]) {
    let mut is_marked = false;
    for field in fields.iter_mut().rev() {
        if let MemberField::Item(item) = &mut field.value {
            item.wielded |= is_marked;
            is_marked = item.wielded;
        }
        is_marked &= field.lacks_comma;
    }
}

fn read_in_order(fields: &[Field<MemberField>]) -> Vec<bool> {
    let mut cursor = Cursor::new(fields);
    cursor.take(|it| matches!(it, MemberField::Ratio(_)));
    cursor.take(|it| matches!(it, MemberField::Dead));
    cursor.take(|it| matches!(it, MemberField::Prototype(_)));
    cursor.take(|it| matches!(it, MemberField::Distance(_)));
    cursor.take(|it| matches!(it, MemberField::Hex(_)));
    for _ in 0..MAX_ITEMS {
        cursor.take(|it| matches!(it, MemberField::Item(_)));
    }
    cursor.take(|it| matches!(it, MemberField::Script(_)));
    cursor.take(|it| matches!(it, MemberField::If(_)));
    cursor.is_read
}
