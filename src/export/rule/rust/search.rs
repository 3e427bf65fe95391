// The pieces of a search, each under its name. They are methods of the game. search.rs fills in the words in capitals.

//// look up
// To keep the stack small, a search gives up at this depth and returns 0. Every 100th state on its way then waits.
const DEEPEST: usize = if cfg!(debug_assertions) { 200 } else { 1000 };

#[inline(always)]
fn look_up(&self, state: STATE, depth: usize) -> CELL {
    match self.memo.get(&KEY) {
        0 => self.search_state(state, depth),
        known => known,
    }
}

#[cold]
fn give_up(&self, state: STATE, depth: usize) -> CELL {
    if depth % 100 == 99 {
        let waiting = &mut *self.waiting.borrow_mut();
        waiting.insert(waiting.len() - (Self::DEEPEST - depth) / 100, state);
    }
    0
}

fn solved(&self, state: STATE) -> CELL {
    loop {
        let next = self.waiting.borrow().last().cloned();
        let known = self.look_up(next.unwrap_or_else(|| state.clone()), 0);
        if known != 0 && self.waiting.borrow_mut().pop().is_none() {
            return known;
        }
    }
}

//// winner
// The player to move wins (2) if some move leaves a state that loses (1).
#[inline(never)]
fn search_state(&self, state: STATE, depth: usize) -> CELL {
    if depth == Self::DEEPEST {
        return 0;
    }
    let mut left = 2;
    self.moves(ARGUMENTS, &mut |option| {
        left = self.look_up(option, depth + 1);
        left != 2
    });
    if left == 0 {
        return self.give_up(state, depth);
    }
    self.memo.set(KEY, 3 - left);
    3 - left
}

//// winner with an end
// The player to move wins (2) if some move leaves a state that loses (1).
#[inline(never)]
fn search_state(&self, state: STATE, depth: usize) -> CELL {
    if depth == Self::DEEPEST {
        return 0;
    }
    let mut left = None;
    self.moves(ARGUMENTS, &mut |option| *left.insert(self.look_up(option, depth + 1)) != 2);
    let left = left.unwrap_or_else(|| if AT_END { 1 } else { 2 });
    if left == 0 {
        return self.give_up(state, depth);
    }
    self.memo.set(KEY, 3 - left);
    3 - left
}

//// known winner
fn wins(&self, state: STATE) -> bool {
    self.solved(state) == 2
}

//// option with parts
#[inline(always)]
fn look_up_parts(&self, parts: &[STATE], depth: usize) -> CELL {
    let value_of = |part: &STATE| self.look_up(part.clone(), depth).checked_sub(1);
    parts.iter().try_fold(0, |total, part| Some(total ^ value_of(part)?)).map_or(0, |total| total + 1)
}

//// value
// A state's SG value is the mex of the values that its moves leave. The memo has it plus 1, since 0 is for none.
#[inline(never)]
fn search_state(&self, state: STATE, depth: usize) -> CELL {
    if depth == Self::DEEPEST {
        return 0;
    }
    let mut seen = self.spare_lists.borrow_mut().pop().unwrap_or_default();
    seen.fill(false);
    let has_given_up = self.moves(ARGUMENTS, &mut inlined(#[inline(always)] |option: OPTION| {
        match self.LOOK_UP_OPTION(option, depth + 1) as usize {
            0 => return true,
            left if left <= seen.len() => seen[left - 1] = true,
            left => seen = with_mark(std::mem::take(&mut seen), left),
        }
        false
    }));
    let full = 16 * seen.chunks(16).take_while(|&sixteen| sixteen == [true; 16]).count();
    let least = (1 + full + seen[full..].iter().take_while(|&&is_seen| is_seen).count()) as CELL;
    self.spare_lists.borrow_mut().push(seen);
    if has_given_up {
        return self.give_up(state, depth);
    }
    self.memo.set(KEY, least);
    least
}

//// known value
fn sg(&self, state: STATE) -> i64 {
    i64::from(self.solved(state)) - 1
}

//// formula
fn sg(&self, state: STATE) -> i64 {
    self.value(ARGUMENTS)
}

//// parts
fn sg_of_parts(&self, parts: &[STATE]) -> i64 {
    parts.iter().fold(0, |total, part| total ^ self.sg(part.clone()))
}

//// outcome
// Retrograde analysis: results spread back from the ends of the game. What they never reach is a draw, None.
// The memo numbers the states from 1. Those before `first` were settled by earlier calls.
fn outcome_of(&self, state: STATE) -> Option<bool> {
    let outcomes = &mut *self.outcomes.borrow_mut();
    let known = self.memo.get(&KEY) as usize;
    if known != 0 {
        return outcomes[known - 1];
    }
    let first = outcomes.len();
    let mut states = vec![state.clone()];
    // The states with a move to one state come in sets: which of the 64 from 64 * block on, the block, and where the
    // set before this one is.
    const NO_SOURCES: (u64, u32, u32) = (0, 0, u32::MAX);
    let mut newest_sets = vec![NO_SOURCES];
    let mut older_sets = Vec::new();
    let mut open_moves = Vec::new();
    let mut decided = Vec::new();
    outcomes.push(None);
    self.memo.set(KEY, outcomes.len() as u32);
    while let Some(state) = states.get(open_moves.len()).cloned() {
        let i = open_moves.len();
        let block = i as u32 / 64;
        let member = 1 << (i % 64);
        let mut has_move = false;
        let mut open = 0;
        let mut can_win = self.moves(ARGUMENTS, &mut |state| {
            has_move = true;
            let mut number = self.memo.get(&KEY) as usize;
            if number == 0 {
                states.push(state.clone());
                newest_sets.push(NO_SOURCES);
                outcomes.push(None);
                number = outcomes.len();
                self.memo.set(KEY, number as u32);
            }
            if let Some(is_won) = outcomes[number - 1] {
                return !is_won;
            }
            if number <= first {
                open += 1;
                return false;
            }
            let set = &mut newest_sets[number - 1 - first];
            if set.0 != 0 && set.1 != block {
                older_sets.push(*set);
                *set = (0, block, older_sets.len() as u32 - 1);
            }
            open += u32::from(set.0 & member == 0);
            *set = (set.0 | member, block, set.2);
            false
        });
        open_moves.push(open);
        if !has_move {
            can_win = AT_END;
        }
        if can_win || open == 0 {
            outcomes[first + i] = Some(can_win);
            decided.push(i);
        }
    }
    while let Some(later) = decided.pop() {
        let is_lost = outcomes[first + later] == Some(false);
        let mut set = newest_sets[later];
        while set.0 != 0 {
            let i = (64 * set.1 + set.0.trailing_zeros()) as usize;
            set.0 &= set.0 - 1;
            if set.0 == 0 {
                set = older_sets.get(set.2 as usize).copied().unwrap_or(NO_SOURCES);
            }
            open_moves[i] -= 1;
            if outcomes[first + i].is_none() && (is_lost || open_moves[i] == 0) {
                outcomes[first + i] = Some(is_lost);
                decided.push(i);
            }
        }
    }
    outcomes[first]
}

//// wins by outcome
fn wins(&self, state: STATE) -> bool {
    self.outcome_of(state) == Some(true)
}

//// draws by outcome
fn draws(&self, state: STATE) -> bool {
    self.outcome_of(state).is_none()
}

//// no draws
fn draws<Position>(&self, _: Position) -> bool {
    false
}

//// count
fn count_winning_moves(&self) -> i64 {
    let mut count = 0;
    let state = self.start();
    self.moves(ARGUMENTS, &mut |option| {
        count += i64::from(OPTION_LOSES);
        false
    });
    count
}

//// count by value
fn count_winning_moves(&self) -> i64 {
    let mut count = 0;
    let parts = START_PARTS;
    let total = self.sg_of_parts(&parts);
    for state in parts {
        let wanted = total ^ self.sg(state.clone());
        self.moves(ARGUMENTS, &mut |option| {
            count += i64::from(self.SG_OF_OPTION(option) == wanted);
            false
        });
    }
    count
}
