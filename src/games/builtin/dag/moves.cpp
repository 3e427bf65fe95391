// A token moves to a successor that has the wanted SG value, the lowest vertex first.
// The first call for a vertex sorts its successors. Each later one is a binary search.
void dag_moves(Dag &game, u64 token, u64 target, Moves &found) {
    if (token >= game.next.size()) return;
    game.moves.resize(game.next.size());
    List &moves = game.moves[token];
    if (moves.empty()) {
        const std::vector<int> &next = game.next[token];
        for (size_t i = 0; i < next.size(); i++) moves.push_back(game.value(next[i]) << 32 | next[i]);
        std::sort(moves.begin(), moves.end());
        moves.erase(std::unique(moves.begin(), moves.end()), moves.end());
    }
    size_t at = std::lower_bound(moves.begin(), moves.end(), target << 32) - moves.begin();
    for (; at < moves.size() && moves[at] >> 32 == target; at++) found.add((unsigned)moves[at]);
}
