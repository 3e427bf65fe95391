// A fast reader, for large input. The end of input ends the program.

#ifdef __GNUC__
    #define ALWAYS_INLINE __attribute__((always_inline)) inline
    #define RARELY(condition) __builtin_expect(condition, 0)
#else
    #define ALWAYS_INLINE inline
    #define RARELY(condition) (condition)
#endif

char input_buffer[(1 << 16) + 8];
char *next_byte = input_buffer;
char *input_end = input_buffer;

void refill_input() {
    size_t kept = next_byte < input_end ? input_end - next_byte : 0;
    std::memmove(input_buffer, next_byte, kept);
    next_byte = input_buffer;
    input_end = input_buffer + kept + std::fread(input_buffer + kept, 1, (1 << 16) - kept, stdin);
    std::memset(input_end, 0, 8);
}

// Goes on to the next byte from `lowest` to `highest`, with a whole number in the buffer.
inline char *skip_to(char lowest, char highest) {
    for (;; next_byte++) {
        if (input_end - next_byte < 64) {
            refill_input();
            if (input_end == input_buffer) std::exit(0);
        }
        if (lowest <= *next_byte && *next_byte <= highest) return next_byte;
    }
}

// Each digit is its value.
inline unsigned long long eight_bytes(const char *place) {
    unsigned long long bytes;
    std::memcpy(&bytes, place, 8);
    return bytes ^ 0x3030303030303030ULL;
}

// The number that eight digits make: first their pairs, then their fours.
inline unsigned long long fold_digits(unsigned long long digits) {
    digits = (digits * (10 << 8 | 1) >> 8) & 0x00ff00ff00ff00ffULL;
    digits = (digits * (100 << 16 | 1) >> 16) & 0x0000ffff0000ffffULL;
    return digits * (10000ULL << 32 | 1) >> 32;
}

inline unsigned low_zero_bytes(unsigned long long bytes) {
    #if defined(__GNUC__) || defined(__clang__)
    return unsigned(__builtin_ctzll(bytes)) / 8;
    #else
    return bytes & 0xff ? 0 : 1 + low_zero_bytes(bytes >> 8);
    #endif
}

// Eight digits a step. Short numbers have branches of their own, since a guessed length is quicker than a counted one.
ALWAYS_INLINE unsigned long long read_number() {
    static const unsigned TENS[] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000};
    const unsigned long long NO_DIGIT = 0xf0f0f0f0f0f0f0f0ULL;
    char *place = next_byte;
    if (RARELY(input_end - place < 64 || (eight_bytes(place) & 0xf0))) place = skip_to('0', '9');
    unsigned long long number = 0, bytes = eight_bytes(place);
    if (bytes & 0xf0f0f000) {
        unsigned four = unsigned(bytes);
        if (!(four & 0xf0f000)) {
            next_byte = place + 4;
            return ((four << 8) * (10 << 8 | 1) >> 8 & 0x00ff00ff) * (100 << 16 | 1) >> 16;
        }
        bool has_two = !(four & 0xf000);
        next_byte = place + 2 + has_two;
        return has_two ? (four & 15) * 10 + (four >> 8 & 15) : four & 15;
    }
    for (; !(bytes & NO_DIGIT); bytes = eight_bytes(place += 8)) number = number * 100000000 + fold_digits(bytes);
    unsigned length = low_zero_bytes(bytes & NO_DIGIT);
    next_byte = place + length + 1;
    return number * TENS[length] + fold_digits(bytes << 8 << (56 - 8 * length));
}

inline long long read_signed() {
    bool is_negative = *skip_to('-', '9') == '-';
    next_byte += is_negative;
    unsigned long long size = read_number();
    return is_negative ? 0 - size : size;
}

std::string read_word() {
    std::string word;
    skip_to('!', '~');
    while (*next_byte > ' ') {
        word += *next_byte;
        if (++next_byte == input_end) refill_input();
    }
    return word;
}

// Prints one of two texts, straight into the stream's buffer and without a branch.
inline void print_either(bool is_first, const char *first, const char *second) {
    const char *texts[] = {second, first};
    std::streambuf *out = std::cout.rdbuf();
    for (const char *text = texts[is_first]; *text; text++) out->sputc(*text);
}
