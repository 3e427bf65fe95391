//! Whether a layout is plain enough for the batch loop, which finds a case's fields by their offsets.

use super::Binding;
use crate::games::{self, Stride};
use crate::problem::case::Case;
use crate::problem::expression::Expression;
use crate::problem::layout::{Layout, Shape};

/// A longer list of fixed length would seldom be whole in one batch of numbers.
const LONGEST_FIXED_LIST: i128 = 1000;

impl Binding {
    /// Plain means: only numbers, no list in the rule, and the position in one piece, which is last if it is counted.
    pub fn stride(&self, layout: &Layout, zeros_end: bool) -> Option<Stride> {
        let is_in_one_piece = self.position.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        if layout.group.is_some() || self.list.is_some() || !is_in_one_piece {
            return None;
        }
        let mut stride = Stride { head: 0, settings: [None; 2], start: 0, length: 0, count: None, zeros_end };
        let mut offsets = Vec::new();
        for (index, field) in layout.fields.iter().enumerate() {
            let is_column = field.record.len() > 1 || field.shape != Shape::Single && self.position.len() > 1;
            if field.kind.is_word() || field.shape.is_rows() || is_column {
                return None;
            }
            offsets.push(stride.head);
            let is_position = self.position.contains(&index);
            let is_last = index + 1 == layout.fields.len();
            let width = match &field.shape {
                Shape::Grid(_, columns) => columns.constant().filter(|&columns| columns < LONGEST_FIXED_LIST)?,
                shape => shape.width_in(&Case::default()),
            } as usize;
            let numbers = match field.shape.length() {
                None => 1,
                Some(&Expression::Constant(length @ ..LONGEST_FIXED_LIST)) => length as usize * width,
                Some(&Expression::Field(count)) if is_position && is_last => {
                    stride.count = Some(offsets[count]);
                    stride.length = width;
                    continue;
                }
                Some(_) => return None,
            };
            stride.head += numbers;
            stride.length += if is_position { numbers } else { 0 };
        }
        stride.start = offsets[self.position[0]];
        stride.settings = self.settings.map(|field| field.map(|field| offsets[field]));
        let is_one_pile = stride.count.is_none() && stride.length == 1;
        (self.game.shape != games::Shape::Pile || is_one_pile).then_some(stride)
    }
}
