// A winning take is the last few terms of the pile's sum, if the reply cannot then take the term before them.
void fibonacci_moves(Fibonacci &game, u64 pile, Moves &found) {
    List lefts;
    for (u64 take = pile; take > 0;) {
        u64 term = game.floor(take);
        take -= term;
        if (take > 0 && take <= (term - 1) / game.factor) lefts.push_back(pile - take);
    }
    for (size_t i = lefts.size(); i--;) found.add(lefts[i]);
}
