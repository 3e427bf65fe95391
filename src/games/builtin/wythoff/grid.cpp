// The values of Wythoff's game have no known formula. A pair's value is the mex of its row, column and diagonal.
struct WythoffGrid {
    std::vector<std::vector<unsigned> > values;  // by the larger pile, then the smaller
    std::vector<List> lines, diagonals;          // the values met so far, as sets of bits

    u64 value(u64 a, u64 b) {
        for (size_t high = values.size(); high <= std::max(a, b); high++) {
            values.resize(high + 1), lines.resize(high + 1), diagonals.resize(high + 1);
            // No value passes the sum of the piles.
            for (size_t i = 0; i <= high; i++) lines[i].resize(high / 32 + 1), diagonals[i].resize(high / 32 + 1);
            for (size_t low = 0; low <= high; low++) {
                List &row = lines[low], &column = lines[high], &diagonal = diagonals[high - low];
                size_t word = 0, bit = 0;
                while (!~(row[word] | column[word] | diagonal[word])) word++;
                while ((row[word] | column[word] | diagonal[word]) >> bit & 1) bit++;
                row[word] |= 1ULL << bit, column[word] |= 1ULL << bit, diagonal[word] |= 1ULL << bit;
                values[high].push_back(64 * word + bit);
            }
        }
        return values[std::max(a, b)][std::min(a, b)];
    }
};
