// The moves of Lasker's Nim: a take, then the splits of a pile of more than 2.
void lasker_moves(u64 pile, Wide target, Moves &found) {
    swapped_take(4, pile, target, found);
    List smaller = swapped_halves(4, pile, target, pile > 2 ? found.room : 0);
    for (size_t i = 0; i < smaller.size(); i++) found.add(smaller[i], pile - smaller[i]);
}
