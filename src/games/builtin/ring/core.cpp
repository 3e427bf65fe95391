// Take s adjacent stones from a ring, for s in a set. The first move opens the ring into a row, so the ring's value is
// the mex of those rows' values.
u64 ring_value(Rows &rows, u64 pile) {
    List values;
    for (size_t i = 0; i < rows.takes.size() && rows.takes[i].first <= pile; i++)
        values.push_back(rows.value(pile - rows.takes[i].first));
    return mex(values);
}
