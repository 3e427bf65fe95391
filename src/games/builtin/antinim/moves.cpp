// An anti-Nim move leaves the xor 0 if another pile is above 1, and the xor 1 if not.
void antinim_moves(const List &piles, Moves &found) {
    u64 sum = 0, large = 0;
    for (size_t i = 0; i < piles.size(); i++) sum ^= piles[i], large += piles[i] > 1;
    for (found.at = 0; found.at < piles.size(); found.at++) {
        u64 pile = piles[found.at], left = sum ^ pile ^ (large == (pile > 1));
        if (left < pile) found.add(left);
    }
}
