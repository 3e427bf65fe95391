// Walks down the piles that a take can leave, and jumps over those of another value.
// `kept` stones lie under the pile and are never taken.
void take_moves(u64 min, u64 max, u64 pile, u64 kept, u64 target, Moves &found) {
    if (pile < kept || pile - kept < min) return;
    for (u64 left = pile - kept - min; pile - kept - left <= max && found.is_open();) {
        u64 rest = take_rest(min, max, left), step = rest + 1;
        if (rest / min > target) step -= (target + 1) * min;
        if (rest / min == target) found.add(left + kept), step = 1;
        if (step > left) break;
        left -= step;
    }
}
