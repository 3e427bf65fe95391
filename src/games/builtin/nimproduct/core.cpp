// The nim product makes the numbers below 2^64 a field, with xor as its sum. Each F = 2^(2^k) multiplies smaller
// numbers as usual, and F * F = F + F/2. So a product splits into products of halves, down to a table of bytes.
struct Products {
    std::vector<unsigned char> table;
    int known;  // the table holds the products of numbers of this many bits

    Products() : table(1 << 16), known(1) {
        for (table[1 << 8 | 1] = 1; known < 8; known *= 2)
            for (int a = 0; a < 1 << 2 * known; a++)
                for (int b = 0; b < 1 << 2 * known; b++) table[a << 8 | b] = within(a, b, 2 * known);
    }

    u64 of(u64 a, u64 b) const { return within(a, b, (a | b) >> 32 ? 64 : (a | b) >> 16 ? 32 : 16); }

    u64 within(u64 a, u64 b, int bits) const {
        if (bits <= known) return table[a << 8 | b];
        int half = bits / 2;
        u64 mask = (1ULL << half) - 1, low = within(a & mask, b & mask, half);
        u64 high = within(within(a >> half, b >> half, half), 1ULL << (half - 1), half);
        u64 cross = within((a ^ a >> half) & mask, (b ^ b >> half) & mask, half);
        return (cross ^ low) << half | (low ^ high);
    }
};
