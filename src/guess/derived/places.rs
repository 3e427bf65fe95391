//! Places: a number whose bounds end at another field, such as a cell of a row, or how many elements are taken.

use super::super::search::{Input, Kind, costs};
use super::Builder;
use crate::problem::expression::Expression;

impl Builder<'_> {
    pub(super) fn add_places(&mut self) {
        let (layout, bounds) = (&self.problem.layout, &self.problem.bounds);
        for place in self.given_of(Kind::Number) {
            let Some(field) = layout.field_named(&place.name).filter(|&field| !layout.is_count(field)) else {
                continue;
            };
            let bound = &bounds.fields[field];
            let (Some(first @ (0 | 1)), end @ Expression::Field(_)) = (bound.low.constant(), &bound.high) else {
                continue;
            };
            self.add_mirror(&place, &layout.show(end), first);
            for list in [self.given_of(Kind::List), self.given_of(Kind::Word)].concat() {
                let Some(list_field) = layout.field_named(&list.name) else { continue };
                let length = if list.is_text() {
                    Some(&bounds.fields[list_field].high)
                } else {
                    layout.fields[list_field].shape.length()
                };
                if length == Some(end) {
                    self.add_sides(&place.name, &list, first);
                }
            }
        }
    }

    /// The same place from the other end, and from the nearer one.
    fn add_mirror(&mut self, Input { name, magnitude, .. }: &Input, end: &str, first: i128) {
        let mirror = if first == 0 { format!("{end} - {name}") } else { format!("{end} + 1 - {name}") };
        let nearer = self.step(&format!("{name}_from_edge"), &format!("min({name}, {mirror})"), &[]);
        let mirror = self.step(&format!("{name}_from_end"), &mirror, &[]);
        self.offer(&mirror, costs::MIRROR, *magnitude, &[]);
        self.offer(&nearer, costs::NEARER_END, *magnitude, &[]);
    }

    /// The elements on each side of the place, the nearest first; and so many of the least and of the greatest.
    fn add_sides(&mut self, place: &str, list: &Input, first: i128) {
        let name = &list.name;
        let before = if first == 0 { place.into() } else { format!("{place} - 1") };
        let mut sides = vec![("before", format!("{name}[:{before}][::-1]")), ("after", format!("{name}[{place}:]"))];
        if !list.is_text() {
            sides.extend([
                ("least", format!("sorted({name})[:{place}]")),
                ("greatest", format!("sorted({name}, reverse=True)[:{place}]")),
            ]);
            sides.extend((first == 1).then(|| ("at", format!("{name}[{before}]"))));
        }
        for (side, code) in sides {
            let side = self.step(&format!("{side}_{place}"), &code, &[]);
            self.offer(&side, costs::BESIDE_A_PLACE, list.magnitude, &[]);
        }
    }
}
