// A line for each losing pair within reach, the smaller pile first. The move on both piles is found last and leads.
void losing_pairs(const Moves &found) {
    List printed;  // the smaller piles, each of which is in just one losing pair
    for (size_t i = found.count(); i--;) {
        u64 low = std::min(found.left(i, 0), found.left(i, 1));
        u64 high = std::max(found.left(i, 0), found.left(i, 1));
        if (std::find(printed.begin(), printed.end(), low) != printed.end()) continue;
        std::cout << (printed.empty() ? "" : "\n") << low << ' ' << high;
        printed.push_back(low);
    }
}
