// Moves in games where a pile is worth its size, except that each multiple of `block` swaps with the pile before it.
long long shift(u64 block, u64 rest) { return (rest == block - 1) - (rest == 0); }

// Adds the take, if any, that leaves the value `target`.
void swapped_take(u64 block, u64 pile, Wide target, Moves &found) {
    u64 left = target.low ? target.low + shift(block, target.low % block) : 0;
    if (!target.high && target.low != ~0ULL && left < pile) found.add(left);
}

// The smaller parts of the splits of `pile` in two with the value `target`: the first `most`, in ascending order.
// In whole blocks, the two values have a known sum and xor. That fixes the bits they share, and the bits of the xor
// may be dealt out freely.
List swapped_halves(u64 block, u64 pile, Wide target, u64 most) {
    long long bits = target.low / block + (target.high ? ~0ULL / block + 1 : 0);
    List smaller;
    for (u64 rest = 0; rest < block && rest <= pile / 2; rest++) {
        u64 other = (pile - rest) % block, low = (rest + shift(block, rest)) ^ (other + shift(block, other));
        long long twice_shared = (long long)((pile - rest) / block) + shift(block, rest) + shift(block, other) - bits;
        if (low % block != target.low % block || twice_shared < 0 || (twice_shared & (2 * bits + 1))) continue;
        long long dealt = 0;
        for (u64 count = 0; count < most; dealt = (dealt - bits) & bits) {
            long long blocks = twice_shared / 2 + dealt - shift(block, rest);
            if (blocks > (long long)((pile / 2 - rest) / block)) break;
            if (blocks >= 0) smaller.push_back(blocks * block + rest), count++;
            if (dealt == bits) break;
        }
    }
    std::sort(smaller.begin(), smaller.end());
    return smaller;
}
