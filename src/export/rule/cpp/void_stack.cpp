namespace stack {

// The same as with_more, for a function without a result.
template <class... T> [[gnu::noinline, gnu::cold]] void run_with_more(void (*function)(T...), std::enable_if_t<true, T>... arguments) {
    std::function<void()> call = [&] { function(arguments...); };
    job = &call;
    run_job();
}

}  // namespace stack
