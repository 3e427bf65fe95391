// A take, then the splits in three: each smallest part in turn, and the rest split in two.
void split3_moves(u64 pile, Wide target, Moves &found) {
    swapped_take(8, pile, target, found);
    if (target.high ? target.low > 2 || pile < ~0ULL - (2 - target.low) : target.low > pile && target.low - pile > 3) return;
    // Without a take, the target is so high that the parts' values share no bit above their lowest three. Then the
    // first move has one such bit at the most in its smallest part.
    bool is_first = found.room == 1 && found.count() == 0;
    for (u64 small = 1; small <= pile / 3 && found.is_open(); small++) {
        // A middle part below `small` makes a split that has been found already.
        List middles = swapped_halves(8, pile - small, target ^ split3_value(small), found.room + found.count());
        for (size_t i = 0; i < middles.size(); i++) {
            u64 parts[] = {small, middles[i], pile - small - middles[i]};
            if (middles[i] >= small) found.add_all(parts, 3);
        }
        if (is_first && small > 16 && ((small - 8) & (small - 9)) == 0) small = 2 * (small - 9);
    }
}
