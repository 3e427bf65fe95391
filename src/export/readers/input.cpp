// A fast reader, for large input. The end of input ends the program.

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
inline void skip_to(char lowest, char highest) {
    for (;; next_byte++) {
        if (input_end - next_byte < 64) {
            refill_input();
            if (input_end == input_buffer) std::exit(0);
        }
        if (lowest <= *next_byte && *next_byte <= highest) return;
    }
}

// The next eight bytes, each digit as its value.
inline unsigned long long eight_bytes() {
    unsigned long long bytes;
    std::memcpy(&bytes, next_byte, 8);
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

// Eight digits a step.
inline unsigned long long read_number() {
    static const unsigned TENS[] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000};
    const unsigned long long NO_DIGIT = 0xf0f0f0f0f0f0f0f0ULL;
    skip_to('0', '9');
    unsigned long long number = 0, bytes;
    for (; !((bytes = eight_bytes()) & NO_DIGIT); next_byte += 8) number = number * 100000000 + fold_digits(bytes);
    unsigned length = low_zero_bytes(bytes & NO_DIGIT);
    next_byte += length + 1;
    return number * TENS[length] + fold_digits(bytes << 8 << (56 - 8 * length));
}

inline long long read_signed() {
    skip_to('-', '9');
    return *next_byte == '-' ? 0 - read_number() : read_number();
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
