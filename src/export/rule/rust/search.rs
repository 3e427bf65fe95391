// The pieces of a search, each under its name. They are methods of the game. search.rs fills in the words in capitals.

//// winner
// The player to move wins if some move leaves a state that loses.
fn search_winner(&self, state: STATE) -> bool {
    if stack::is_low() {
        return stack::with_more(move || self.search_winner(state));
    }
    let can_win = self.moves(ARGUMENTS, &mut |option| !self.wins(option));
    self.memo.set(KEY, 1 + usize::from(can_win));
    can_win
}

//// winner with an end
// The player to move wins if some move leaves a state that loses.
fn search_winner(&self, state: STATE) -> bool {
    if stack::is_low() {
        return stack::with_more(move || self.search_winner(state));
    }
    let mut has_move = false;
    let mut can_win = self.moves(ARGUMENTS, &mut |option| {
        has_move = true;
        !self.wins(option)
    });
    if !has_move {
        can_win = AT_END;
    }
    self.memo.set(KEY, 1 + usize::from(can_win));
    can_win
}

//// known winner
#[inline(always)]
fn wins(&self, state: STATE) -> bool {
    match self.memo.get(&KEY) {
        0 => self.search_winner(state),
        known => known == 2,
    }
}

//// value
// A state's SG value is the mex of the values that its moves leave.
fn search_value(&self, state: STATE) -> i64 {
    if stack::is_low() {
        return stack::with_more(move || self.search_value(state));
    }
    let mut seen = Vec::new();
    self.moves(ARGUMENTS, &mut |option| {
        let found = self.SG_OF_OPTION(option) as usize;
        if found >= seen.len() {
            seen.resize(2 * found + 8, false);
        }
        seen[found] = true;
        false
    });
    let least = seen.iter().take_while(|&&is_seen| is_seen).count();
    self.memo.set(KEY, least + 1);
    least as i64
}

//// known value
#[inline(always)]
fn sg(&self, state: STATE) -> i64 {
    match self.memo.get(&KEY) {
        0 => self.search_value(state),
        known => known as i64 - 1,
    }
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
    let known = self.memo.get(&KEY);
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
    self.memo.set(KEY, outcomes.len());
    while let Some(state) = states.get(open_moves.len()).cloned() {
        let i = open_moves.len();
        let block = i as u32 / 64;
        let member = 1 << (i % 64);
        let mut has_move = false;
        let mut open = 0;
        let mut can_win = self.moves(ARGUMENTS, &mut |state| {
            has_move = true;
            let mut number = self.memo.get(&KEY);
            if number == 0 {
                states.push(state.clone());
                newest_sets.push(NO_SOURCES);
                outcomes.push(None);
                number = outcomes.len();
                self.memo.set(KEY, number);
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
