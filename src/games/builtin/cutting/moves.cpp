// The cuts of the first side, then those of the second, the smallest part first.
void cutting_moves(Sheets &game, u64 a, u64 b, u64 target, Moves &found) {
    for (int side = 0; side < 2; side++)
        for (u64 cut = 2; cut <= (side ? b : a) / 2; cut++) {
            u64 to[] = {a, b, a, b};
            to[side] = cut, to[2 + side] -= cut;
            if ((game.value(to[0], to[1]) ^ game.value(to[2], to[3])) == target) found.add_all(to, 4);
        }
}
