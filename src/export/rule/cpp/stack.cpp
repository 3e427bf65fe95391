// Runs the program on a stack of up to 1 GB, of which only the part in use takes memory.
#ifdef _WIN32
    #include <process.h>
unsigned __stdcall run_and_exit(void* work) { reinterpret_cast<void (*)()>(work)(), std::exit(0); }
void with_deep_stack(void (*work)()) {
    const unsigned RESERVE_ONLY = 0x10000;
    for (unsigned bytes = 1 << 30; !_beginthreadex(0, bytes, run_and_exit, (void*)work, RESERVE_ONLY, 0);) bytes /= 2;
    _endthreadex(0);
}
#elif defined(__GLIBC__)
    #include <ucontext.h>
void with_deep_stack(void (*work)()) {
    ucontext_t outer, inner;
    getcontext(&inner);
    auto& stack = inner.uc_stack;
    for (stack.ss_size = 1 << 30; !(stack.ss_sp = std::malloc(stack.ss_size));) stack.ss_size /= 2;
    inner.uc_link = &outer;
    makecontext(&inner, work, 0);
    swapcontext(&outer, &inner);
}
#else
void with_deep_stack(void (*work)()) { work(); }
#endif
