// A move on a ring leaves one row.
void ring_moves(Rows &rows, u64 pile, u64 target, Moves &found) {
    for (size_t i = 0; i < rows.takes.size() && rows.takes[i].first <= pile; i++)
        if (rows.value(pile - rows.takes[i].first) == target) found.add(pile - rows.takes[i].first);
}
