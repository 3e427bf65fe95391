// A cell for each key of N numbers, which is 0 at first. Open addressing.
template <class Cell, int N> struct HashMemo {
    using Key = std::array<Int, N>;
    struct Slot { Key key; Cell cell; };
    std::vector<Slot> slots = std::vector<Slot>(16);
    size_t count = 0;
    Slot& slot_of(const Key& key) {
        unsigned long long hash = 0, odd = 0x9e3779b97f4a7c15;
        for (Int number : key) hash = (hash ^ hash >> 32 ^ number) * odd;
        size_t place = (hash ^ hash >> 32) * odd >> 32;
        while (slots[place &= slots.size() - 1].cell && slots[place].key != key) place++;
        return slots[place];
    }
    Cell get(const Key& key) { return slot_of(key).cell; }
    void set(const Key& key, Cell cell) {
        slot_of(key) = {key, cell};
        if (3 * ++count < 2 * slots.size()) return;
        for (Slot& old : std::exchange(slots, std::vector<Slot>(2 * slots.size()))) if (old.cell) slot_of(old.key) = old;
    }
    void forget() { *this = HashMemo(); }
};

// The same in an array that grows with the keys, as long as it is not too empty. A hash table takes the others.
template <class Cell, int N> struct GridMemo {
    using Key = std::array<Int, N>;
    Key sides{};
    std::vector<Cell> cells;
    HashMemo<Cell, N> others;
    double bytes_allowed = 1 << 24;
    Cell* cell_of(Key key) {
        size_t place = 0;
        bool fits = true;
        for (int i = 0; i < N; i++) {
            fits &= 1ULL * key[i] < 1ULL * sides[i];
            place = place * sides[i] + key[i];
        }
        return fits ? &cells[place] : nullptr;
    }
    // A key may have gone to the hash table before the array came to it.
    [[gnu::noinline]] Cell fetch(Key key) {
        Cell found = others.count ? others.get(key) : 0;
        if (Cell* cell = cell_of(key)) *cell = found;
        return found;
    }
    void widen(Key key) {
        Key wider = sides;
        double size = 1;
        for (int i = 0; i < N; i++) {
            if (key[i] < 0 || key[i] > bytes_allowed) return;
            if (key[i] >= sides[i]) wider[i] = std::max(key[i] + 1, sides[i] + sides[i] / 2);
            size *= wider[i];
        }
        if (size * sizeof(Cell) > bytes_allowed) return;
        std::vector<Cell> old = std::exchange(cells, std::vector<Cell>(size));
        Key old_sides = std::exchange(sides, wider), row{};
        for (size_t start = 0; start < old.size(); start += old_sides[N - 1]) {
            std::copy_n(&old[start], old_sides[N - 1], cell_of(row));
            for (int i = N - 2; i >= 0 && ++row[i] == old_sides[i]; i--) row[i] = 0;
        }
    }
    Cell get(Key key) {
        Cell* cell = cell_of(key);
        return cell && *cell ? *cell : fetch(key);
    }
    void set(Key key, Cell value) {
        bytes_allowed += 64;
        if (!cell_of(key)) widen(key);
        if (Cell* cell = cell_of(key)) *cell = value;
        else others.set(key, value);
    }
    void forget() {
        *this = GridMemo();
        bytes_allowed = 1 << 12;
    }
};

// The same for keys that start with a bit mask, which often decides the rest. The first key with each mask lies in an
// array by the mask alone: the rest of the key, and then its cell in the last byte.
template <class Cell, int N> struct MaskMemo {
    using Key = std::array<Int, N>;
    GridMemo<unsigned, 1> by_mask;
    GridMemo<Cell, N> others;
    // All ones if it takes over 24 bits.
    static unsigned rest_of(Key key) {
        const Int BITS = 24 / (N - 1), HALF = 1 << (BITS - 1);
        unsigned rest = 0;
        for (int i = 1; i < N; i++) {
            if (key[i] < -HALF || key[i] >= HALF) return ~0U;
            rest = rest << BITS | (key[i] + HALF);
        }
        return rest;
    }
    Cell get(Key key) {
        unsigned first = by_mask.get({key[0]});
        return first >> 8 == rest_of(key) && first % 256 ? first % 256 : others.get(key);
    }
    void set(Key key, Cell cell) {
        if (by_mask.get({key[0]}) || rest_of(key) == ~0U || cell >> 8) others.set(key, cell);
        else by_mask.set({key[0]}, rest_of(key) << 8 | cell);
    }
    void forget() {
        by_mask.forget();
        others.forget();
    }
};

// A cell for each key, which is 0 at first. Open addressing; the keys' bytes lie side by side.
template <class Cell> struct PackedMemo {
    using Key = Packed;
    struct Slot { unsigned hash, key_start; Cell cell; };
    std::vector<Slot> slots = std::vector<Slot>(16);
    std::string keys;
    size_t count = 0;
    Slot& slot_of(const Key& key) {
        unsigned hash = std::hash<std::string>()(key);
        for (size_t place = hash;; place++) {
            Slot& slot = slots[place & (slots.size() - 1)];
            if (!slot.cell) return slot = {hash, unsigned(keys.size()), 0};
            if (slot.hash == hash && keys.compare(slot.key_start, key.size(), key) == 0) return slot;
        }
    }
    Cell get(const Key& key) { return slot_of(key).cell; }
    void set(const Key& key, Cell cell) {
        slot_of(key).cell = cell;
        keys += key;
        if (3 * ++count < 2 * slots.size()) return;
        for (const Slot& old : std::exchange(slots, std::vector<Slot>(2 * slots.size()))) {
            size_t place = old.hash;
            while (slots[place &= slots.size() - 1].cell) place++;
            slots[place] = old;
        }
    }
    void forget() { *this = PackedMemo(); }
};

// A function's number, from its memo or else by the work. The memo has it with the top bit flipped, since 0 is for none.
template <class Memo, class Work> inline Int cached_number(Memo& memo, const typename Memo::Key& key, Work work) {
    Int known = memo.get(key), top_bit = 1ULL << 63;
    if (!known) memo.set(key, known = work() ^ top_bit);
    return known ^ top_bit;
}

// A function's bool, from its memo or else by the work.
template <class Memo, class Work> inline bool cached_bool(Memo& memo, const typename Memo::Key& key, Work work) {
    char known = memo.get(key);
    if (!known) memo.set(key, known = 1 + work());
    return known == 2;
}

// The results of a function, by its arguments.
template <class Memo, class Result> struct Cache {
    Memo memo;
    std::deque<Result> results;
    template <class Work> const Result& result_of(const typename Memo::Key& key, Work work) {
        if (int known = memo.get(key)) return results[known - 1];
        results.push_back(work());
        memo.set(key, results.size());
        return results.back();
    }
    void forget() {
        memo.forget();
        results.clear();
    }
};
