// A set that holds 1 to m-1 and no multiple of m: a move reaches each smaller remainder by m, and never keeps the
// remainder. So that is the pile's value, as in Bash's game.
struct Subtraction {
    u64 modulus;

    explicit Subtraction(const List &set) : modulus(1) {
        while (std::count(set.begin(), set.end(), modulus)) modulus++;
    }

    u64 value(u64 pile) const { return pile % modulus; }
};
