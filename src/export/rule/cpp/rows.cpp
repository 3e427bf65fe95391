using Int = long long;
template <class Row> Int len(const Row& row) { return row.size(); }

// A negative index counts from the end.
template <class Row> auto at(Row&& row, Int index) -> decltype(row[0]) {
    return row[index < 0 ? index + len(row) : index];
}

template <class Row> const Row& empty_row() {
    static const Row row;
    return row;
}

const Int END = ~0ULL >> 1;

// An end of row[start:stop].
template <class Row> inline auto bound_in(const Row& row, Int index) {
    return row.begin() + (index < 0 ? std::max(index + len(row), 0LL) : std::min(index, len(row)));
}

// A value, or none.
template <class T> struct Maybe {
    bool is_set = false;
    T item{};
    Maybe() {}
    Maybe(T given) : is_set(true), item(std::move(given)) {}
    explicit operator bool() const { return is_set; }
    const T& operator*() const { return item; }
    T value_or(T other) const { return is_set ? item : other; }
    const T& value() const {
        if (!is_set) std::abort();
        return item;
    }
};

// A part of a row that is not copied.
template <class Iterator> struct View {
    Iterator first, last;
    Iterator begin() const { return first; }
    Iterator end() const { return last; }
    size_t size() const { return last - first; }
    decltype(auto) operator[](Int index) const { return first[index]; }
};

template <class Row> inline View<typename Row::const_iterator> view(const Row& row, Int start, Int stop) {
    return {bound_in(row, start), std::max(bound_in(row, start), bound_in(row, stop))};
}

template <class Row> Row slice(const Row& row, Int start, Int stop) {
    return Row(bound_in(row, start), std::max(bound_in(row, start), bound_in(row, stop)));
}

// The numbers of a range. It counts down the way that is left, since the number after the last may pass 64 bits.
struct Range {
    unsigned long long number, step, stride, way;
    bool has_more;
    Range begin() const { return *this; }
    Range end() const { return *this; }
    Int operator*() const { return number; }
    bool operator!=(const Range&) const { return has_more; }
    void operator++() {
        has_more = way > stride;
        way -= stride;
        number += step;
    }
};

inline Range range_by(Int start, Int stop, Int step) {
    unsigned long long from = start, to = stop, by = step;
    return step > 0 ? Range{from, by, by, to - from, start < stop} : Range{from, by, 0 - by, from - to, start > stop};
}

// reversed(range(start, stop, step))
inline Range range_backwards(Int start, Int stop, Int step) {
    Range range = range_by(start, stop, step);
    range.number += (range.way - 1) / range.stride * range.step;
    range.step = 0 - range.step;
    return range;
}

// At most END.
Int range_length(Int start, Int stop, Int step) {
    Range range = range_by(start, stop, step);
    return range.has_more ? std::min((range.way - 1) / range.stride + 1, 0ULL + END) : 0;
}

Int range_last(Int start, Int stop, Int step) { return *range_backwards(start, stop, step); }

// Only the result needs to fit.
Int after_steps(Int start, Int step, Int count) { return start + 1ULL * step * count; }

// row[start:stop:step]
template <class Row> Row slice_by(const Row& row, Maybe<Int> start, Maybe<Int> stop, Int step) {
    Int lowest = step > 0 ? 0 : -1;
    Int highest = lowest + len(row);
    auto place = [&](Int index) { return std::max(lowest, std::min(highest, index < 0 ? index + len(row) : index)); };
    Int first = start ? place(*start) : step > 0 ? lowest : highest;
    Int end = stop ? place(*stop) : step > 0 ? highest : lowest;
    Row part;
    for (Int i : range_by(first, end, step)) part.push_back(row[i]);
    return part;
}

template <class Row, class... Rows> Row concat(const Rows&... rows) {
    size_t size = 0;
    [[gnu::unused]] size_t sizes[] = {size += rows.size()...};
    Row all(size, typename Row::value_type());
    auto end = all.begin();
    [[gnu::unused]] decltype(end) ends[] = {end = std::copy(rows.begin(), rows.end(), end)...};
    return all;
}

template <class Row> void extend(Row& row, const Row& more) {
    for (const auto& item : more) row.push_back(item);
}

template <class Row> Row repeated(const Row& row, Int times) {
    Row all;
    all.reserve(len(row) * std::max(times, 0LL));
    for (Int i = 0; i < times && !row.empty(); i++) for (const auto& item : row) all.push_back(item);
    return all;
}

template <class T> T pop_at(std::vector<T>& list, Int index) {
    auto place = (index < 0 ? list.end() : list.begin()) + index;
    T item = std::move(*place);
    list.erase(place);
    return item;
}

template <class Row> Row reversed(Row row) {
    std::reverse(row.begin(), row.end());
    return row;
}

template <class Row> Row sorted(Row row) {
    std::sort(row.begin(), row.end());
    return row;
}

template <class Row> Row sorted_in_order(const Row& row, bool is_descending) {
    return is_descending ? reversed(sorted(row)) : sorted(row);
}

// In ascending order.
template <class Row> Row distinct(Row row) {
    std::sort(row.begin(), row.end());
    row.erase(std::unique(row.begin(), row.end()), row.end());
    return row;
}

template <class Row, class T> Int index_of(const Row& row, const T& item) {
    return std::find(row.begin(), row.end(), item) - row.begin();
}

template <class Row, class T> bool contains(const Row& row, const T& item) {
    return std::find(row.begin(), row.end(), item) != row.end();
}

template <class Row, class T> Int count_of(const Row& row, const T& item) {
    return std::count(row.begin(), row.end(), item);
}

// Looks at the same elements as Python, so it gives the same for a row that is not sorted.
template <class Test> Int bisect_by(Int length, Test is_before) {
    Int low = 0;
    for (Int high = length; low < high;) {
        Int middle = (low + high) >> 1;
        if (is_before(middle)) low = middle + 1;
        else high = middle;
    }
    return low;
}

template <class Row, class T> Int bisect_left(const Row& row, const T& item) {
    return bisect_by(len(row), [&](Int i) { return row[i] < item; });
}

template <class Row, class T> Int bisect_right(const Row& row, const T& item) {
    return bisect_by(len(row), [&](Int i) { return row[i] <= item; });
}

template <class T> T min_of(const std::vector<T>& list) { return *std::min_element(list.begin(), list.end()); }

template <class T> T max_of(const std::vector<T>& list) { return *std::max_element(list.begin(), list.end()); }

// Only the whole sum needs to fit.
Int sum_of(const std::vector<Int>& numbers) { return std::accumulate(numbers.begin(), numbers.end(), 0ULL); }

// The least number from 0 up that is not among them.
Int mex(const std::vector<Int>& numbers) {
    std::vector<bool> seen(numbers.size() + 1);
    for (Int number : numbers) {
        if (0 <= number && number < len(seen)) seen[number] = true;
    }
    return index_of(seen, false);
}

template <class T> std::vector<T> picked(const std::vector<T>& items, const std::vector<Int>& places) {
    std::vector<T> chosen;
    for (Int place : places) chosen.push_back(items[place]);
    return chosen;
}

// Each choice of `size` items, in the order of their places.
template <class T, class Yield> bool combinations(const std::vector<T>& items, Int size, Yield yield) {
    if (size > len(items)) return false;
    std::vector<Int> places(size);
    std::iota(places.begin(), places.end(), 0);
    while (!yield(picked(items, places))) {
        Int moved = size - 1;
        while (moved >= 0 && places[moved] == len(items) - size + moved) moved--;
        if (moved < 0) return false;
        std::iota(places.begin() + moved, places.end(), places[moved] + 1);
    }
    return true;
}

// Each list of `size` items, with repeats.
template <class T, class Yield> bool product_of(const std::vector<T>& items, Int size, Yield yield) {
    if (size > 0 && items.empty()) return false;
    std::vector<Int> places(size);
    while (!yield(picked(items, places))) {
        Int moved = size - 1;
        while (moved >= 0 && ++places[moved] == len(items)) places[moved--] = 0;
        if (moved < 0) return false;
    }
    return true;
}

std::string letter_at(const std::string& text, Int index) { return std::string(1, at(text, index)); }

std::string chr(Int code) { return std::string(1, char(code)); }

Int ord(const std::string& letter) { return letter[0]; }

bool starts_with(const std::string& text, const std::string& part) { return text.compare(0, part.size(), part) == 0; }

bool ends_with(const std::string& text, const std::string& part) {
    return text.size() >= part.size() && std::equal(part.rbegin(), part.rend(), text.rbegin());
}

bool has_substring(const std::string& text, const std::string& part) { return text.find(part) != text.npos; }

Int index_of_substring(const std::string& text, const std::string& part) { return text.find(part); }

// Those that do not overlap.
Int count_substring(const std::string& text, const std::string& part) {
    if (part.empty()) return len(text) + 1;
    Int count = 0;
    for (auto place = text.find(part); place != text.npos; place = text.find(part, place + part.size())) count++;
    return count;
}

std::string joined(const std::vector<std::string>& texts, const std::string& separator) {
    std::string all;
    for (Int i = 0; i < len(texts); i++) all.append(i > 0 ? separator : "").append(texts[i]);
    return all;
}

std::string joined_numbers(const std::vector<Int>& numbers, const std::string& separator) {
    std::string all;
    for (Int number : numbers) all.append(all.empty() ? "" : separator).append(std::to_string(number));
    return all;
}

// As Python reads it: with spaces around it, a sign, a prefix such as 0x, and _ between digits.
Int parse_int(const std::string& text, Int base) {
    char prefix = base == 2 ? 'b' : base == 8 ? 'o' : base == 16 ? 'x' : ' ';
    Int sign = 1;
    Int number = 0;
    for (char letter : text) {
        char lower = letter | ' ';
        if (letter == '-') sign = -1;
        if ('0' <= letter && letter <= '9') number = number * base + sign * (letter - '0');
        if ('a' <= lower && lower <= 'z' && lower != prefix) number = number * base + sign * (lower - 'a' + 10);
    }
    return number;
}
