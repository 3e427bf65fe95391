// The pieces of a search, each under its name. search.rs fills in the words in capitals.

//// winner
// The player to move wins if some move leaves a state that loses.
bool search_winner(const STATE& state) {
    if (stack::is_low()) return stack::with_more(search_winner, state);
    bool can_win = moves(ARGUMENTS, [](const STATE& option) { return !wins(option); });
    memo.set(KEY, 1 + can_win);
    return can_win;
}

//// winner with an end
// The player to move wins if some move leaves a state that loses.
bool search_winner(const STATE& state) {
    if (stack::is_low()) return stack::with_more(search_winner, state);
    bool has_move = false;
    bool can_win = moves(ARGUMENTS, [&](const STATE& option) {
        has_move = true;
        return !wins(option);
    });
    if (!has_move) can_win = AT_END;
    memo.set(KEY, 1 + can_win);
    return can_win;
}

//// known winner
inline bool wins(const STATE& state) {
    int known = memo.get(KEY);
    return known ? known == 2 : search_winner(state);
}

//// value
// A state's SG value is the mex of the values that its moves leave.
Int search_value(const STATE& state) {
    if (stack::is_low()) return stack::with_more(search_value, state);
    std::vector<short> seen;
    moves(ARGUMENTS, [&](const auto& option) {
        Int found = SG_OF_OPTION(option);
        if (found >= len(seen)) seen.resize(2 * found + 8);
        seen[found] = true;
        return false;
    });
    Int least = index_of(seen, false);
    memo.set(KEY, least + 1);
    return least;
}

//// known value
inline Int sg(const STATE& state) {
    int known = memo.get(KEY);
    return known ? known - 1 : search_value(state);
}

//// formula
inline Int sg(const STATE& state) { return value(ARGUMENTS); }

//// parts
template <class Parts> Int sg_of_parts(const Parts& parts) {
    Int total = 0;
    for (const STATE& part : parts) total ^= sg(part);
    return total;
}

//// outcome
enum Outcome : char { DRAWN, LOST, WON };
std::vector<Outcome> outcomes;

// Those of the states from 63 * block on that have a move to one state, and where the set before this one is.
struct Sources { Int members = 0; int block = 0, older = -1; };

// Retrograde analysis: results spread back from the ends of the game. What they never reach is a draw.
// The memo numbers the states from 1. Those below `first` were settled by earlier calls.
Outcome outcome_of(const STATE& state) {
    if (int known = memo.get(KEY)) return outcomes[known];
    outcomes.resize(std::max(len(outcomes), 1LL));
    int first = len(outcomes);
    std::vector<STATE> states;
    std::vector<Sources> newest_sets;
    std::deque<Sources> older_sets;
    std::vector<int> open_moves, decided;
    auto add = [&](const STATE& state) -> int {
        memo.set(KEY, len(outcomes));
        outcomes.push_back(DRAWN);
        states.push_back(state);
        newest_sets.emplace_back();
        return len(outcomes) - 1;
    };
    auto number_of = [&](const STATE& state) {
        int known = memo.get(KEY);
        return known ? known : add(state);
    };
    add(state);
    for (int i = 0; i < len(states); i++) {
        STATE state = states[i];
        int block = i / 63;
        Int member = 1LL << i % 63;
        bool has_move = false;
        int open = 0;
        bool can_win = moves(ARGUMENTS, [&](const STATE& option) {
            int later = number_of(option);
            has_move = true;
            if (outcomes[later] != DRAWN) return outcomes[later] == LOST;
            if (later < first) {
                open++;
                return false;
            }
            Sources& set = newest_sets[later - first];
            if (set.members && set.block != block) {
                older_sets.push_back(set);
                set = {0, block, int(len(older_sets) - 1)};
            }
            open += !(set.members & member);
            set = {set.members | member, block, set.older};
            return false;
        });
        open_moves.push_back(open);
        if (!has_move) can_win = AT_END;
        if (!can_win && open > 0) continue;
        outcomes[first + i] = can_win ? WON : LOST;
        decided.push_back(i);
    }
    for (int next = 0; next < len(decided); next++) {
        bool is_lost = outcomes[first + decided[next]] == LOST;
        for (Sources set = newest_sets[decided[next]]; set.members;) {
            int i = 63 * set.block + ctz(set.members);
            set.members &= set.members - 1;
            if (!set.members && set.older >= 0) set = older_sets[set.older];
            if (outcomes[first + i] != DRAWN || (!is_lost && --open_moves[i] > 0)) continue;
            outcomes[first + i] = is_lost ? WON : LOST;
            decided.push_back(i);
        }
    }
    return outcomes[first];
}

//// wins by outcome
bool wins(const STATE& state) { return outcome_of(state) == WON; }

//// draws by outcome
bool draws(const STATE& state) { return outcome_of(state) == DRAWN; }

//// no draws
template <class Position> bool draws(const Position&) { return false; }

//// count
Int count_winning_moves() {
    Int count = 0;
    STATE state = start();
    moves(ARGUMENTS, [&](const STATE& option) {
        count += OPTION_LOSES;
        return false;
    });
    return count;
}

//// count by value
Int count_winning_moves() {
    Int count = 0;
    std::vector<STATE> parts = START_PARTS;
    Int total = sg_of_parts(parts);
    for (const STATE& state : parts) {
        Int wanted = total ^ sg(state);
        moves(ARGUMENTS, [&](const auto& option) {
            count += SG_OF_OPTION(option) == wanted;
            return false;
        });
    }
    return count;
}
