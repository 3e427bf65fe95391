// The pieces of `Packed`, each under its name. A submission has those that its keys need.

//// start
// Any values as one short string, to be a key. A number takes a byte for each 7 bits.
struct Packed : std::string {
    template <class... T> Packed(const T&... values) { [[gnu::unused]] int in_order[] = {(add(values), 0)...}; }
    void add(Int number) {
        unsigned long long bits = 2ULL * number ^ (number >> 63);
        for (; bits > 127; bits >>= 7) push_back(char(bits | 128));
        push_back(char(bits));
    }
//// text
    void add(const std::string& text) {
        add(len(text));
        append(text);
    }
//// row
    template <class Row> auto add(const Row& row) -> decltype(void(row.size())) {
        add(len(row));
        for (const auto& item : row) add(item);
    }
//// optional
    template <class T> auto add(const T& optional) -> decltype(void(optional.is_some)) {
        add(optional.is_some);
        add(optional.content);
    }
//// tuple
    template <class... T> void add(const std::tuple<T...>& tuple) { add(tuple, std::index_sequence_for<T...>()); }
    template <class Tuple, size_t... I> void add(const Tuple& tuple, std::index_sequence<I...>) {
        [[gnu::unused]] int in_order[] = {(add(std::get<I>(tuple)), 0)...};
    }
//// end
};
