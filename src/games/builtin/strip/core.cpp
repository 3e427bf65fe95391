// Coins on a strip of cells from 1: slide one left, never onto or over another. That moves empty cells from the gap
// before it to the gap after it, so the gaps, read from the right, are a staircase.
List strip_stairs(List cells) {
    std::sort(cells.rbegin(), cells.rend());
    for (size_t i = 0; i < cells.size(); i++) cells[i] -= 1 + (i + 1 < cells.size() ? cells[i + 1] : 0);
    return cells;
}
