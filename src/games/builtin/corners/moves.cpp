// Turning Corners: a coin at (a, b) is worth the nim product of a and b. Its moves are tried one by one.
void corners_moves(const Products &game, u64 a, u64 b, u64 target, Moves &found) {
    u64 change = game.of(a, b) ^ target;
    for (u64 x = a; b > 0 && found.is_open() && x--;)
        for (u64 y = b; found.is_open() && y--;) {
            u64 to[] = {x, b, a, y, x, y};
            if (game.of(a ^ x, b ^ y) == change) found.add_all(to, 6);
        }
}
