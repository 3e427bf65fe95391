// Any values as one short string, to be a key. A number takes a byte for each 7 bits.
struct Packed : std::string {
    template <class... T> Packed(const T&... values) { add_each(values...); }
    template <class... T> void add_each(const T&... values) {
        [[gnu::unused]] int in_order[] = {(add(values), 0)...};
    }
    void add(Int number) {
        unsigned long long bits = 2ULL * number ^ (number >> 63);
        for (; bits > 127; bits >>= 7) push_back(char(bits | 128));
        push_back(char(bits));
    }
    void add(const std::string& text) {
        add(len(text));
        append(text);
    }
    template <class Row> auto add(const Row& row) -> decltype(void(row.size())) {
        add(len(row));
        for (const auto& item : row) add(item);
    }
    template <class T> auto add(const T& optional) -> decltype(void(optional.is_some)) {
        add_each(optional.is_some, optional.content);
    }
    template <class... T> void add(const std::tuple<T...>& tuple) { add(tuple, std::index_sequence_for<T...>()); }
    template <class Tuple, size_t... I> void add(const Tuple& tuple, std::index_sequence<I...>) {
        add_each(std::get<I>(tuple)...);
    }
};

// Eight bytes a step.
inline unsigned hash_of_bytes(const char* bytes, size_t size) {
    const unsigned long long ODD = 0x9e3779b97f4a7c15;
    unsigned long long hash = size, word = 0;
    for (; size >= 8; bytes += 8, size -= 8) {
        std::memcpy(&word, bytes, 8);
        hash = (hash ^ hash >> 32 ^ word) * ODD;
    }
    for (word = 0; size > 0; size--) word = word << 8 | static_cast<unsigned char>(*bytes++);
    hash = (hash ^ hash >> 32 ^ word) * ODD;
    return (hash ^ hash >> 32) * ODD >> 32;
}

// A number for each key, or 0 if none has been set. Open addressing; the keys' bytes lie side by side.
struct HashMemo {
    struct Slot { unsigned hash, key_start; int number; };
    std::vector<Slot> slots = std::vector<Slot>(16);
    std::string keys;
    size_t count = 0;
    template <class Key> [[gnu::noinline]] Slot& slot_of(const Key& key) {
        const char* bytes = (const char*)key.data();
        size_t size = key.size() * sizeof key[0];
        unsigned hash = hash_of_bytes(bytes, size);
        for (size_t place = hash;; place++) {
            Slot& slot = slots[place & (slots.size() - 1)];
            if (!slot.number) return slot = {hash, unsigned(keys.size()), 0};
            if (slot.hash == hash && keys.compare(slot.key_start, size, bytes, size) == 0) return slot;
        }
    }
    template <class Key> int get(const Key& key) { return count ? slot_of(key).number : 0; }
    template <class Key> void set(const Key& key, int number) {
        slot_of(key).number = number;
        keys.append((const char*)key.data(), key.size() * sizeof key[0]);
        if (3 * ++count < 2 * slots.size()) return;
        for (const Slot& old : std::exchange(slots, std::vector<Slot>(2 * slots.size()))) {
            size_t place = old.hash;
            while (slots[place &= slots.size() - 1].number) place++;
            slots[place] = old;
        }
    }
    void forget() { *this = HashMemo(); }
};

// The same in an array, for the keys from 0 to 2^22.
struct ArrayMemo {
    std::vector<int> table, used;
    HashMemo others;
    int get(Int key) { return 0 <= key && key < len(table) ? table[key] : others.get(std::array<Int, 1>{key}); }
    void set(Int key, int number) {
        if (key >> 22) return others.set(std::array<Int, 1>{key}, number);
        if (key >= len(table)) table.resize(key + 1);
        table[key] = number;
        used.push_back(key);
    }
    void forget() {
        for (; !used.empty(); used.pop_back()) table[used.back()] = 0;
        others.forget();
    }
};

// The same in an array, for keys of N small numbers. Each number has an offset, and their sum is the key's place.
// When a number needs one more bit, the array doubles, up to 2^22 places. Keys that do not fit then never will.
template <int N> struct GridMemo {
    std::vector<int> table{0}, used, offsets[N];
    Int room = 1 << 22;
    HashMemo others;
    int place_of(const std::array<Int, N>& key) {
        int place = 0;
        for (int i = 0; i < N; i++) {
            if (key[i] < 0 || key[i] >= len(offsets[i])) return -1;
            place += offsets[i][key[i]];
        }
        return place;
    }
    void widen(std::vector<int>& side, Int number) {
        if (side.empty()) side = {0};
        for (; len(side) <= number && number < len(side) * room; room /= 2) {
            for (Int i = 0, count = len(side); i < count; i++) side.push_back(side[i] + len(table));
            table.resize(2 * table.size());
        }
    }
    int get(const std::array<Int, N>& key) {
        int place = place_of(key);
        return place < 0 ? others.get(key) : table[place];
    }
    void set(const std::array<Int, N>& key, int number) {
        for (int i = 0; i < N; i++) widen(offsets[i], key[i]);
        int place = place_of(key);
        if (place < 0) return others.set(key, number);
        table[place] = number;
        used.push_back(place);
    }
    void forget() {
        for (; !used.empty(); used.pop_back()) table[used.back()] = 0;
        others.forget();
    }
};

// The same for keys that start with a bit mask, which often decides the rest. Each mask below 2^22 has a cell for
// one key: the key's number, and then the rest of the key.
template <int N> struct MaskMemo {
    std::vector<std::array<short, N>> cells;
    std::vector<int> used;
    GridMemo<N> others;
    bool has_rest_of(const std::array<short, N>& cell, const std::array<Int, N>& key) {
        return std::equal(key.begin() + 1, key.end(), cell.begin() + 1);
    }
    int get(const std::array<Int, N>& key) {
        Int mask = key[0];
        bool is_in_cell = 0 <= mask && mask < len(cells) && cells[mask][0] && has_rest_of(cells[mask], key);
        return is_in_cell ? cells[mask][0] : others.get(key);
    }
    void set(const std::array<Int, N>& key, int number) {
        Int mask = key[0];
        std::array<short, N> cell{short(number)};
        std::copy(key.begin() + 1, key.end(), cell.begin() + 1);
        if (mask >> 22 || cell[0] != number || !has_rest_of(cell, key)) return others.set(key, number);
        if (mask >= len(cells)) cells.resize(mask + 1);
        if (cells[mask][0]) return others.set(key, number);
        cells[mask] = cell;
        used.push_back(mask);
    }
    void forget() {
        for (; !used.empty(); used.pop_back()) cells[used.back()][0] = 0;
        others.forget();
    }
};

// The results of a function, by its arguments.
template <class Memo, class Result> struct Cache {
    Memo memo;
    std::deque<Result> results;
    // The key is a copy, since the work may change its parameters.
    template <class Key, class Work> const Result& result_of(Key key, Work work) {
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

// Whether the field differs from what it was at the last call.
template <class T> bool has_changed(Maybe<T>& last, const T& field) {
    if (last && *last == field) return false;
    last = field;
    return true;
}
