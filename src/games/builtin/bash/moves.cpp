// In Bash's game, just one take leads to each other remainder.
void bash_moves(u64 max, u64 pile, u64 target, Moves &found) {
    u64 value = bash_value(max, pile);
    if (target < value) found.add(pile - (value - target));
    if (value < target && target <= max && max < pile) found.add(pile - (max - (target - value) + 1));
}
