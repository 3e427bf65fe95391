// Cut a sheet in two along a grid line; who cuts off a 1 by 1 square wins. A strip 1 wide hands over that win, so the
// game is to cut sheets into parts at least 2 by 2. A sheet's value is the mex of its cuts: O(n^3) up to sides of n.
struct Sheets {
    std::vector<std::vector<unsigned> > values;

    u64 value(u64 a, u64 b) {
        for (size_t high = values.size(); high <= std::max(a, b); high++) {
            values.resize(high + 1);
            for (size_t low = 0; low <= high; low++) {
                std::vector<int> seen(2 * high + 2);
                for (size_t cut = 2; 2 * cut <= high; cut++) seen[values[low][cut] ^ values[low][high - cut]] = 1;
                for (size_t cut = 2; 2 * cut <= low; cut++) seen[values[high][cut] ^ values[high][low - cut]] = 1;
                values[high].push_back(std::find(seen.begin(), seen.end(), 0) - seen.begin());
                if (low < high) values[low].push_back(values[high].back());
            }
        }
        return values[a][b];
    }
};
