//! The values of positions of any shape, by a memoised search that keeps its own stack.

use crate::sg::mex::mex;
use std::collections::HashMap;

/// The most positions that are kept, and the most numbers that one search looks at.
pub const POSITIONS: usize = 1_000_000;
pub const STEPS: u64 = 20_000_000;

/// Lists a position's options to a visitor, until that returns `None`.
pub type Rule<'a> = &'a dyn Fn(&[u64], &mut dyn FnMut(&[u64]) -> Option<()>) -> Option<()>;

#[derive(Default)]
pub struct Search {
    known: HashMap<Vec<u64>, u64>,
}

impl Search {
    /// An option is a sum of positions of `width` numbers each. A position without options is worth `stuck`.
    /// `None` past the limits.
    pub fn value(&mut self, position: &[u64], width: usize, stuck: u64, rule: Rule) -> Option<u64> {
        if self.known.len() > POSITIONS / 2 {
            self.known.clear();
        }
        let (mut stack, mut steps) = (vec![position.to_vec()], 0);
        while !self.known.contains_key(position) {
            let (top, mut values, mut unknown) = (stack.pop()?, Vec::new(), None);
            rule(&top, &mut |option| {
                steps += option.len() as u64;
                let mut sum = 0;
                for part in option.chunks(width) {
                    let known = self.known.get(part);
                    unknown = known.is_none().then(|| part.to_vec());
                    sum ^= known?;
                }
                values.push(sum);
                (steps <= STEPS).then_some(())
            });
            if steps > STEPS || self.known.len() + stack.len() > POSITIONS {
                return None;
            }
            match unknown {
                Some(part) => stack.extend([top, part]),
                None => _ = self.known.insert(top, if values.is_empty() { stuck } else { mex(&values) }),
            }
        }
        self.known.get(position).copied()
    }
}
