typedef unsigned long long u64;
typedef std::vector<u64> List;

// A value below 2^65.
struct Wide {
    u64 low;
    bool high;
    Wide(u64 low, bool high = false) : low(low), high(high) {}
    Wide operator^(Wide other) const { return Wide(low ^ other.low, high != other.high); }
    void operator^=(Wide other) { *this = *this ^ other; }
    bool operator!=(Wide other) const { return low != other.low || high != other.high; }
};

// 2^64 is 10 * (~0ULL / 10) + 6.
void print_wide(Wide value) {
    u64 units = value.low % 10 + 6;
    if (value.high) std::cout << value.low / 10 + ~0ULL / 10 + units / 10 << units % 10;
    else std::cout << value.low;
}
