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
