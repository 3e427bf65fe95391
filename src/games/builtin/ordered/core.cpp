// Take from one pile, but keep the piles in non-decreasing order. That moves stones from the difference before the
// pile to the difference after it, so the differences, read from the right, are a staircase.
List ordered_stairs(const List &piles) {
    List stairs;
    for (size_t i = piles.size(); i--;) stairs.push_back(piles[i] - (i ? piles[i - 1] : 0));
    return stairs;
}
