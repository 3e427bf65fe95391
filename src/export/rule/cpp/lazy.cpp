// A value that is worked out when it is first read. The work stays out of the loops that read it.
template <class T> struct Lazy {
    T value{};
    bool is_known = false;
    template <class Work> [[gnu::noinline]] void work_out(Work work) { value = work(); }
    template <class Work> const T& value_of(Work work) {
        if (!is_known) {
            work_out(work);
            is_known = true;
        }
        return value;
    }
    void clear_value() { is_known = false; }
};

// The same behind a local flag, whose test the compiler can take out of a loop.
template <class T, const T& (*read)()> struct AtHand {
    const T* value = nullptr;
    bool is_known = false;
    const T& operator()() {
        if (!is_known) value = &read();
        is_known = true;
        return *value;
    }
};
