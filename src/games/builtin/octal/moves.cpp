// The moves on a row: plain takes, the smallest first, then splits, the smallest part first.
void row_moves(Rows &game, u64 pile, u64 target, Moves &found) {
    List rests;
    for (size_t i = 0; i < game.takes.size() && game.takes[i].first <= pile; i++) {
        u64 rest = pile - game.takes[i].first;
        if ((game.takes[i].second & (rest == 0 ? 1 : 2)) && game.value(rest) == target) found.add(rest);
        if (game.takes[i].second & 4) rests.push_back(rest);
    }
    // Past the preperiod, a whole period without a split that works is the end of them.
    u64 latest = game.period.preperiod;
    for (u64 small = 1; !rests.empty() && small <= rests[0] / 2 && found.is_open(); small++) {
        if (game.period.period && small > latest + game.period.period) break;
        for (size_t i = 0; i < rests.size() && small <= rests[i] / 2; i++)
            if ((game.value(small) ^ game.value(rests[i] - small)) == target)
                found.add(small, rests[i] - small), latest = std::max(latest, small);
    }
}
