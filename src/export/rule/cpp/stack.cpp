// The pieces for deep recursion, each under its name.

//// start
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

//// result
// Calls the function with more stack. The result is kept in a tuple, since it may be a reference.
template <class Result, class... T>
[[gnu::noinline, gnu::cold]] Result with_more(Result (*function)(T...), std::enable_if_t<true, T>... arguments) {
    std::vector<std::tuple<Result>> results;
    std::function<void()> call = [&] { results.emplace_back(function(arguments...)); };
    job = &call;
    run_job();
    return std::get<0>(std::move(results[0]));
}

//// no result
// Calls a function that has no result with more stack.
template <class... T> [[gnu::noinline, gnu::cold]] void run_with_more(void (*function)(T...), std::enable_if_t<true, T>... arguments) {
    std::function<void()> call = [&] { function(arguments...); };
    job = &call;
    run_job();
}

//// items
// An item goes up through a callback for each generator that is under way.
template <class Item> bool pass_on(const std::function<bool(Item)>& yield, std::enable_if_t<true, Item> item) {
    return is_low() ? with_more(pass_on<Item>, yield, item) : yield(item);
}

//// end
}  // namespace stack
//// systems
// How each system gives more stack.
#ifdef _WIN32
extern "C" void* __stdcall ConvertThreadToFiber(void*);
extern "C" void* __stdcall CreateFiberEx(size_t, size_t, unsigned long, void(__stdcall*)(void*), void*);
extern "C" void __stdcall SwitchToFiber(void*);
void __stdcall serve_stack_jobs(void* caller) {
    for (;; SwitchToFiber(caller)) (*stack::job)();
}
// A fiber with up to 1 GB, of which only the part in use takes memory.
void stack::run_job() {
    static void *caller = ConvertThreadToFiber(0), *fiber = 0;
    for (size_t size = 1 << 30; !fiber; size /= 2) fiber = CreateFiberEx(0, size, 0, serve_stack_jobs, caller);
    size_t mark = std::exchange(low_mark, 0);
    SwitchToFiber(fiber);
    low_mark = mark;
}
#elif defined(__GLIBC__)
    #include <sys/mman.h>
    #include <sys/resource.h>
    #include <ucontext.h>
// The stack grows to its limit, then into memory that is mapped right below it. If that is taken, the job gets a
// stack of its own from the heap.
void stack::run_job() {
    const size_t STEP = 1 << 20, PIECE = 4 << 20;
    const int FLAGS = MAP_PRIVATE | MAP_ANONYMOUS | 0x100000;  // MAP_FIXED_NOREPLACE
    static bool can_grow = true;
    rlimit limit;
    char* end = (char*)low_mark - MARGIN;
    if (can_grow && (getrlimit(RLIMIT_STACK, &limit) || START - size_t(end - STEP) > limit.rlim_cur / 8 * 7)) {
        [[gnu::unused]] char touched = *(volatile char*)end;
        can_grow = mmap(end - STEP, STEP, PROT_READ | PROT_WRITE, FLAGS, -1, 0) == end - STEP;
    }
    if (can_grow) {
        low_mark -= STEP;
        return (*job)();
    }
    ucontext_t outer, inner;
    getcontext(&inner);
    char* piece = new char[PIECE];
    inner.uc_stack.ss_sp = piece;
    inner.uc_stack.ss_size = PIECE;
    inner.uc_link = &outer;
    makecontext(&inner, [] { (*job)(); }, 0);
    size_t mark = std::exchange(low_mark, size_t(piece) + MARGIN);
    swapcontext(&outer, &inner);
    low_mark = mark;
    delete[] piece;
}
#else
void stack::run_job() {
    low_mark = 0;
    (*job)();
}
#endif
