//! The operations on sets, deques and dicts, and those on lists that no statement of the tree stands for.

use super::row::Gives::{self, Bool, Element, Nothing, Same};
use super::row::Takes::{self, Item, NewItem, NewItems, Number, Object, Set};
use super::row::{Operation, Run};
use crate::lang::primitives::set::{self, Kept};
use crate::lang::primitives::{deque, dict, list};

const fn on(helper: &'static str, takes: &'static [Takes], gives: Gives, run: Run) -> Operation {
    Operation::new(helper, takes, gives, run)
}

const TWO_SETS: &[Takes] = &[Object, Set];

pub const INSERT: Operation = on("insert_at", &[Object, Number, NewItem], Nothing, list::insert);
pub const REVERSE: Operation = on("reverse_list", &[Object], Nothing, list::reverse);
pub const CLEAR_LIST: Operation = on("clear_list", &[Object], Nothing, list::clear);
/// `list[start:stop] = items`
pub const SET_SLICE: Operation = on("set_slice", &[Object, Number, Number, NewItems], Nothing, list::set_slice);

pub const ADD: Operation = on("add_item", &[Object, NewItem], Nothing, set::add);
pub const DISCARD: Operation = on("discard_item", &[Object, Item], Nothing, set::discard::<false>);
pub const REMOVE: Operation = on("discard_item", &[Object, Item], Nothing, set::discard::<true>);
pub const POP_LEAST: Operation = on("pop_least", &[Object], Element, set::pop_least);
pub const CLEAR_SET: Operation = on("clear_set", &[Object], Nothing, set::clear);
pub const ADD_ALL: Operation = on("add_all", TWO_SETS, Nothing, set::add_all);
pub const DISCARD_ALL: Operation = on("discard_all", TWO_SETS, Nothing, |h, s, w| set::update(h, s, w, Kept::FIRST));
pub const KEEP_COMMON: Operation = on("keep_common", TWO_SETS, Nothing, |h, s, w| set::update(h, s, w, Kept::COMMON));
pub const TOGGLE_ALL: Operation = on("toggle_all", TWO_SETS, Nothing, |h, s, w| set::update(h, s, w, Kept::EITHER));
pub const UNION: Operation = on("union_of", TWO_SETS, Same, |h, s, w| set::merged(h, s, w, Kept::ALL));
pub const DIFFERENCE: Operation = on("difference_of", TWO_SETS, Same, |h, s, w| set::merged(h, s, w, Kept::FIRST));
pub const INTERSECTION: Operation = on("common_to", TWO_SETS, Same, |h, s, w| set::merged(h, s, w, Kept::COMMON));
pub const SYMMETRIC_DIFFERENCE: Operation =
    on("in_one_of", TWO_SETS, Same, |h, s, w| set::merged(h, s, w, Kept::EITHER));
pub const IS_SUBSET: Operation = on("is_subset", TWO_SETS, Bool, |h, s, w| set::has_all(h, s, w[1], w[0], true));
pub const IS_SUPERSET: Operation = on("is_superset", TWO_SETS, Bool, |h, s, w| set::has_all(h, s, w[0], w[1], true));
pub const IS_DISJOINT: Operation = on("is_disjoint", TWO_SETS, Bool, |h, s, w| set::has_all(h, s, w[0], w[1], false));
pub const IS_SAME_SET: Operation = on("is_same_set", TWO_SETS, Bool, set::is_same);
pub const IN_SET: Operation = on("in_set", &[Object, Item], Bool, set::has);

pub const PUSH_BACK: Operation = on("add_last", &[Object, NewItem], Nothing, deque::push_back);
pub const PUSH_FRONT: Operation = on("add_first", &[Object, NewItem], Nothing, deque::push_front);
pub const POP_BACK: Operation = on("take_last", &[Object], Element, deque::pop_back);
pub const POP_FRONT: Operation = on("take_first", &[Object], Element, deque::pop_front);
pub const CLEAR_DEQUE: Operation = on("clear_deque", &[Object], Nothing, deque::clear);

pub const IN_DICT: Operation = on("in_dict", &[Object, Item], Bool, dict::has);
pub const POP_KEY: Operation = on("pop_key", &[Object, Item], Element, dict::pop);
pub const CLEAR_DICT: Operation = on("clear_dict", &[Object], Nothing, dict::clear);
