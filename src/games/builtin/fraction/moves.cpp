// The piles of one value form a chain up from `target` * `divisor`, each just out of reach of the next.
// A move leaves the pile's size, followed by its divisor if it has `its_own`.
void fraction_moves(u64 divisor, u64 pile, bool its_own, u64 target, Moves &found) {
    if (target > pile / divisor) return;
    u64 least = pile - pile / divisor, to[] = {target * divisor, divisor}, &left = to[0];
    while (left < least) {
        u64 step = left / (divisor - 1) + 1, room = std::min(divisor - 1 - left % (divisor - 1), least - left);
        left += std::min(((room - 1) / step + 1) * step, ~left);
    }
    if (left < pile) found.add_all(to, 1 + its_own);
}
