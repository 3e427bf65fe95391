// Recursion runs on the stack that the program was given. Only if that runs low does it get more.
namespace stack {

// The stack pointer, more or less.
inline size_t place() {
    #ifdef __GNUC__
    return size_t(__builtin_dwarf_cfa());
    #else
    char here;
    return size_t(&here);
    #endif
}

const size_t MARGIN = 1 << 16, START = place() / MARGIN * MARGIN;
size_t low_mark = START - (1 << 18);
const std::function<void()>* job;
void run_job();

inline bool is_low() { return place() < low_mark; }

// Calls the function with more stack. The result is kept in a tuple, since it may be a reference.
template <class Result, class... T>
[[gnu::noinline, gnu::cold]] Result with_more(Result (*function)(T...), std::enable_if_t<true, T>... arguments) {
    std::vector<std::tuple<Result>> results;
    std::function<void()> call = [&] { results.emplace_back(function(arguments...)); };
    job = &call;
    run_job();
    return std::get<0>(std::move(results[0]));
}

// An item goes up through a callback for each generator that is under way.
template <class Item> bool pass_on(const std::function<bool(Item)>& yield, std::enable_if_t<true, Item> item) {
    return is_low() ? with_more(pass_on<Item>, yield, item) : yield(item);
}

}  // namespace stack
