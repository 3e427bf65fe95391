// The pieces of a search, each under its name. search.rs fills in the words in capitals.

//// winner
// The player to move wins (2) if some move leaves a state that loses (1). To keep the stack small, the search gives
// up (0) at a depth of 1000. Every 100th state on its way then waits, and the deepest is searched first.
int search_state(const STATE& state, int depth) {
    int left = depth < 1000 ? 2 : 0;
    if (left) moves(ARGUMENTS, [&](const STATE& state) {
        left = KNOWN;
        if (!left) left = search_state(state, depth + 1);
        return left != 2;
    });
    int found = left ? 3 - left : 0;
    if (found) KEEP_FOUND;
    else if (depth % 100 == 99) waiting.insert(waiting.end() - (1000 - depth) / 100, state);
    return found;
}

//// winner with an end
// The player to move wins (2) if some move leaves a state that loses (1). To keep the stack small, the search gives
// up (0) at a depth of 1000. Every 100th state on its way then waits, and the deepest is searched first.
int search_state(const STATE& state, int depth) {
    int left = depth < 1000 ? -1 : 0;
    if (left) moves(ARGUMENTS, [&](const STATE& state) {
        left = KNOWN;
        if (!left) left = search_state(state, depth + 1);
        return left != 2;
    });
    if (left == -1) left = AT_END ? 1 : 2;
    int found = left ? 3 - left : 0;
    if (found) KEEP_FOUND;
    else if (depth % 100 == 99) waiting.insert(waiting.end() - (1000 - depth) / 100, state);
    return found;
}

//// known winner
bool wins(const STATE& state) {
    while (!KNOWN && !search_state(state, 0)) {
        while (!waiting.empty()) if (search_state(STATE(waiting.back()), 0)) waiting.pop_back();
    }
    return KNOWN == 2;
}

//// look up
inline int look_up(const STATE& state, int depth) {
    if (int known = KNOWN) return known;
    return search_state(COPY_OF_STATE, depth);
}

//// option with parts
template <class Parts> inline int look_up_parts(const Parts& parts, int depth) {
    int total = 0;
    for (const STATE& part : parts) {
        if (int known = look_up(part, depth)) total ^= known - 1;
        else return 0;
    }
    return total + 1;
}

//// value
[[gnu::noinline, gnu::cold]] char* grown(std::string& row, size_t size) { return row.resize(size), &row[0]; }

// A state's SG value is the mex of the values that its moves leave. The memo has it plus 1. To keep the stack small,
// the search gives up (0) at a depth of 1000. Every 100th state on its way then waits, and the deepest is searched first.
int search_state(const STATE& state, int depth) {
    static std::string seen_at[1001];
    size_t room = seen_at[depth].size();
    char* seen = &seen_at[depth].assign(room, false)[0];
    bool gives_up = depth == 1000 || moves(ARGUMENTS, [&](const auto& option) {
        size_t left = LOOK_UP_OPTION(option, depth + 1);
        if (!left) return true;
        if (left > room) seen = grown(seen_at[depth], room = left);
        seen[left - 1] = true;
        return false;
    });
    int found = gives_up ? 0 : std::strlen(seen) + 1;
    if (found) KEEP_FOUND;
    else if (depth % 100 == 99) waiting.insert(waiting.end() - (1000 - depth) / 100, state);
    return found;
}

//// known value
Int sg(const STATE& state) {
    while (!KNOWN && !search_state(state, 0)) {
        while (!waiting.empty()) if (search_state(STATE(waiting.back()), 0)) waiting.pop_back();
    }
    return KNOWN - 1;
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
