// Any values as one short string, to be a key. A number takes a byte for each 7 bits.
struct Packed : std::string {
    template <class... T> Packed(const T&... values) { (add(values), ...); }
    void add(Int number) {
        unsigned long long bits = 2ULL * number ^ (number >> 63);
        for (; bits > 127; bits >>= 7) push_back(char(bits | 128));
        push_back(char(bits));
    }
    void add(const std::string& text) {
        add(len(text));
        append(text);
    }
    template <class T> void add(const std::vector<T>& list) {
        add(len(list));
        for (const T& item : list) add(item);
    }
    template <class... T> void add(const std::tuple<T...>& tuple) {
        std::apply([&](const T&... members) { (add(members), ...); }, tuple);
    }
};

// A number for each key, or 0 if none has been set. Open addressing.
template <class Key> struct HashMemo {
    struct Slot { Key key; unsigned hash; int number; };
    std::vector<Slot> slots = std::vector<Slot>(16);
    size_t count = 0;
    static unsigned hash_of(const Key& key) {
        if constexpr (sizeof key[0] == 1) return std::hash<std::string_view>()({(const char*)key.data(), key.size()});
        unsigned long long hash = 0;
        for (Int part : key) hash = (hash ^ hash >> 32 ^ part) * 0x9e3779b97f4a7c15;
        return (hash ^ hash >> 32) * 0x9e3779b97f4a7c15 >> 32;
    }
    Slot& slot_of(const Key& key, unsigned hash) {
        for (size_t place = hash;; place++) {
            Slot& slot = slots[place & (slots.size() - 1)];
            if (!slot.number || (slot.hash == hash && slot.key == key)) return slot;
        }
    }
    int get(const Key& key) { return slot_of(key, hash_of(key)).number; }
    void set(const Key& key, int number) {
        if (3 * ++count > 2 * slots.size()) {
            for (Slot& old : std::exchange(slots, std::vector<Slot>(2 * slots.size()))) {
                if (old.number) slot_of(old.key, old.hash) = std::move(old);
            }
        }
        unsigned hash = hash_of(key);
        slot_of(key, hash) = {key, hash, number};
    }
    void forget() { *this = HashMemo(); }
};

// The same in an array, for the keys from 0 to 2^22.
struct ArrayMemo {
    std::vector<int> table, used;
    HashMemo<std::array<Int, 1>> others;
    int get(Int key) { return 0 <= key && key < len(table) ? table[key] : others.get({key}); }
    void set(Int key, int number) {
        if (key >> 22) return others.set({key}, number);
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
    HashMemo<std::array<Int, N>> others;
    bool widen(std::vector<int>& side, Int number) {
        if (side.empty()) side = {0};
        if (number < 0 || number >= len(side) * room) return false;
        for (; number >= len(side); room /= 2) {
            for (Int i = 0, count = len(side); i < count; i++) side.push_back(side[i] + len(table));
            table.resize(2 * table.size());
        }
        return true;
    }
    int place_of(const std::array<Int, N>& key) {
        int place = 0;
        for (int i = 0; i < N; i++) {
            if ((key[i] < 0 || key[i] >= len(offsets[i])) && !widen(offsets[i], key[i])) return -1;
            place += offsets[i][key[i]];
        }
        return place;
    }
    int get(const std::array<Int, N>& key) {
        int place = place_of(key);
        return place < 0 ? others.get(key) : table[place];
    }
    void set(const std::array<Int, N>& key, int number) {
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

// The results of a function, by its arguments.
template <class Memo, class Result> struct Cache {
    Memo memo;
    std::deque<Result> results;
    template <class Key, class Work> const Result& result_of(const Key& key, Work work) {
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
template <class T> bool has_changed(std::optional<T>& last, const T& field) {
    if (last == field) return false;
    last = field;
    return true;
}
