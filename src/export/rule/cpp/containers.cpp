// A value, or None, which comes before all others.
template <class T> struct Optional {
    bool is_some = false;
    T content{};
    Optional() {}
    explicit Optional(T given) : is_some(true), content(std::move(given)) {}
};

template <class T> bool operator==(const Optional<T>& a, const Optional<T>& b) {
    return a.is_some == b.is_some && a.content == b.content;
}

template <class T> bool operator!=(const Optional<T>& a, const Optional<T>& b) { return !(a == b); }

template <class T> bool operator<(const Optional<T>& a, const Optional<T>& b) {
    return std::tie(a.is_some, a.content) < std::tie(b.is_some, b.content);
}

template <class T> bool operator>(const Optional<T>& a, const Optional<T>& b) { return b < a; }

// A new value for a function that changes its argument.
template <class T> T& to_change(T&& value) { return static_cast<T&>(value); }

template <class Row, class T> void insert_at(Row& list, Int index, T item) {
    list.insert(view(list, index, END).begin(), std::move(item));
}

template <class Row> void set_slice(Row& list, Int start, Int stop, const Row& items) {
    auto old = view(list, start, stop);
    list.insert(list.erase(old.begin(), old.end()), items.begin(), items.end());
}

template <class Row> void reverse_list(Row& list) { std::reverse(list.begin(), list.end()); }

template <class Row> void clear_list(Row& list) { list.clear(); }

template <class T> std::set<T> set_of(const std::vector<T>& list) { return std::set<T>(list.begin(), list.end()); }

template <class Set, class T> bool in_set(const Set& set, const T& item) { return set.count(item); }

template <class Set, class T> void add_item(Set& set, T item) { set.insert(std::move(item)); }

template <class Set, class T> void discard_item(Set& set, const T& item) { set.erase(item); }

template <class T> T pop_least(std::set<T>& set) {
    T least = *set.begin();
    set.erase(set.begin());
    return least;
}

template <class Set> void clear_set(Set& set) { set.clear(); }

template <class Set> void add_all(Set& set, const Set& other) { set.insert(other.begin(), other.end()); }

template <class Set> void discard_all(Set& set, const Set& other) {
    for (const auto& item : other) set.erase(item);
}

template <class Set> void toggle_all(Set& set, const Set& other) {
    for (const auto& item : other) {
        if (!set.erase(item)) set.insert(item);
    }
}

template <class Set> Set union_of(Set set, const Set& other) {
    add_all(set, other);
    return set;
}

template <class Set> Set difference_of(Set set, const Set& other) {
    discard_all(set, other);
    return set;
}

template <class Set> Set in_one_of(Set set, const Set& other) {
    toggle_all(set, other);
    return set;
}

template <class Set> Set common_to(const Set& set, const Set& other) {
    Set common;
    for (const auto& item : set) {
        if (other.count(item)) common.insert(common.end(), item);
    }
    return common;
}

template <class Set> void keep_common(Set& set, const Set& other) { set = common_to(set, other); }

template <class Set> bool is_subset(const Set& set, const Set& other) {
    return std::all_of(set.begin(), set.end(), [&](const auto& item) { return other.count(item); });
}

template <class Set> bool is_superset(const Set& set, const Set& other) { return is_subset(other, set); }

template <class Set> bool is_disjoint(const Set& set, const Set& other) { return common_to(set, other).empty(); }

template <class Set> bool is_same_set(const Set& set, const Set& other) { return set == other; }

template <class Queue, class T> void add_last(Queue& queue, T item) { queue.push_back(std::move(item)); }

template <class Queue, class T> void add_first(Queue& queue, T item) { queue.push_front(std::move(item)); }

template <class T> T take_last(std::deque<T>& queue) {
    T last = std::move(queue.back());
    queue.pop_back();
    return last;
}

template <class T> T take_first(std::deque<T>& queue) {
    T first = std::move(queue.front());
    queue.pop_front();
    return first;
}

template <class Queue> void clear_deque(Queue& queue) { queue.clear(); }

// A map that knows in which order its keys came.
template <class K, class V> struct Dict {
    std::map<K, std::pair<Int, V>> entries;
    Int added = 0;
    size_t size() const { return entries.size(); }
    bool empty() const { return entries.empty(); }
};

template <class Map, class Key> bool in_dict(const Map& dict, const Key& key) { return dict.entries.count(key); }

// An empty value, or 0, for a key that it lacks.
template <class K, class V, class Key> const V& value_at(const Dict<K, V>& dict, const Key& key) {
    static const V blank{};
    auto place = dict.entries.find(key);
    return place == dict.entries.end() ? blank : place->second.second;
}

template <class Map, class Key> Int lookup_or(const Map& dict, const Key& key, Int otherwise) {
    return in_dict(dict, key) ? value_at(dict, key) : otherwise;
}

// Adds the key if it is new.
template <class K, class V, class Key> V& entry_of(Dict<K, V>& dict, const Key& key) {
    auto& entry = dict.entries[key];
    if (entry.first == 0) entry.first = ++dict.added;
    return entry.second;
}

template <class Map, class Key> Int& entry_or(Map& dict, const Key& key, Int otherwise) {
    Int value = lookup_or(dict, key, otherwise);
    return entry_of(dict, key) = value;
}

template <class Map, class Pair> void add_entry(Map& dict, Pair pair) {
    entry_of(dict, std::get<0>(pair)) = std::move(std::get<1>(pair));
}

template <class K, class V, class Key> V pop_key(Dict<K, V>& dict, const Key& key) {
    V value = std::move(entry_of(dict, key));
    dict.entries.erase(key);
    return value;
}

template <class Map> void clear_dict(Map& dict) { dict.entries.clear(); }

// In the order in which they came.
template <class K, class V> std::vector<K> keys_of(const Dict<K, V>& dict) {
    std::vector<std::pair<Int, const K*>> order;
    for (const auto& entry : dict.entries) order.emplace_back(entry.second.first, &entry.first);
    std::vector<K> keys;
    for (const auto& place : sorted(std::move(order))) keys.push_back(*place.second);
    return keys;
}
