//! Which names a user's may not keep, and what they become.

use super::helpers;
use crate::export::{Language, link};
use std::collections::HashSet;

/// What the search, `main` and the readers define.
const OURS: &str = "State memo outcomes wins draws sg sg_of_parts search_state look_up look_up_parts solved give_up grown waiting \
    spare_lists DEEPEST outcome_of \
    count_winning_moves prepare begin_case begin_query main solve fold_digits";

const CPP_KEYWORDS: &str = "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t \
    char16_t char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr constinit \
    continue decltype default delete do double dynamic_cast else enum explicit export extern false float for friend \
    goto if inline int long mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected \
    public register reinterpret_cast requires return short signed sizeof static static_assert static_cast struct \
    switch template this thread_local throw true try typedef typeid typename typeof union unsigned using virtual void \
    volatile wchar_t while xor xor_eq";

const CPP_OURS: &str = "std size_t rule yield Yield Outcome Sources DRAWN LOST WON read_number read_signed \
    read_word ALWAYS_INLINE RARELY";

/// Macros of the headers that a submission may include, on Linux or Windows.
const CPP_MACROS: &str = "alloca assert errno environ i386 linux major minor offsetof stderr stdin stdout unix \
    BIG_ENDIAN BUFSIZ BYTE_ORDER CLOCKS_PER_SEC DOMAIN EOF HUGE INFINITY LITTLE_ENDIAN MAXFLOAT NAN NFDBITS NULL \
    OVERFLOW PLOSS SING SNAN TLOSS UNDERFLOW WCONTINUED WEOF WEXITED WIN32 WIN64 WINNT WINVER WNOHANG WNOWAIT WSTOPPED \
    WUNTRACED";
const CPP_MACRO_STARTS: &str = "ADJ_ ATOMIC_ CLOCK_ CLONE_ CPU_ EXIT_ FD_ FP_ HUGE_ LC_ MATH_ MOD_ M_ PTHREAD_ \
    RENAME_ SCHED_ SEEK_ STA_ TIMER_ TIME_ va_";
const CPP_MACRO_ENDS: &str = "_MAX _MIN _WIDTH";
/// The names of `errno`'s values are `E` and more capitals. These words are not among them.
const NOT_ERRORS: &str = "EAST EDGE EDGES EMPTY ENEMY EVEN EPS ENDS EXTRA";

/// Functions of `std` that a call with a list or a tuple would find, and might prefer to the user's.
const CPP_FOUND_BY_ARGUMENT: &str = "addressof advance apply as_const begin bind cbegin cend cref crbegin crend data \
    empty end exchange forward get invoke make_optional make_pair make_tuple move rbegin ref rend size ssize swap tie \
    tuple_cat visit";

const RUST_KEYWORDS: &str = "_ Self abstract as async await become box break const continue crate do dyn else enum \
    extern false final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self \
    static struct super trait true try type typeof unsafe unsized use virtual where while yield";

const RUST_OURS: &str = "Err None Ok Some Game Input NO_SOURCES game input out yield_ stdin stdout";

/// Methods that a call on `&mut Game` would find before the user's.
const RUST_METHODS: &str = "as_mut as_ref borrow borrow_mut clone default into new to_owned try_into";

pub struct Names {
    language: Language,
    reserved: HashSet<String>,
}

impl Names {
    pub fn new(language: Language) -> Names {
        let words = match language {
            Language::Rust => [OURS, RUST_KEYWORDS, RUST_OURS].join(" "),
            _ => [OURS, CPP_KEYWORDS, CPP_OURS, CPP_MACROS].join(" "),
        };
        let helpers = helpers::all(language).into_iter().flat_map(|file| link::defined_names(&file, language));
        Names { language, reserved: words.split(' ').map(String::from).chain(helpers).collect() }
    }

    /// The wanted name, or one like it that is neither reserved nor taken.
    pub fn free(&self, wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
        let words: Vec<&str> = wanted.split('_').filter(|word| !word.is_empty()).collect();
        let mut stem = words.join("_");
        if !stem.starts_with(|letter: char| letter.is_alphabetic()) {
            stem.insert_str(0, "each");
        }
        let first = if self.is_reserved(&stem) { format!("{stem}_") } else { stem.clone() };
        let mut candidates = [first].into_iter().chain((2..).map(|number| format!("{stem}_{number}")));
        candidates.find(|name| !is_taken(name) && !self.reserved.contains(name)).unwrap_or(stem)
    }

    /// The same for a function.
    pub fn free_for_function(&self, wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
        let rivals = if self.language == Language::Rust { RUST_METHODS } else { CPP_FOUND_BY_ARGUMENT };
        self.free(wanted, |name| is_taken(name) || rivals.split(' ').any(|rival| rival == name))
    }

    fn is_reserved(&self, name: &str) -> bool {
        self.reserved.contains(name) || self.language == Language::Cpp && may_be_macro(name)
    }
}

fn may_be_macro(name: &str) -> bool {
    let is_in_capitals = name.bytes().all(|letter| letter.is_ascii_uppercase() || letter.is_ascii_digit());
    let may_be_error = is_in_capitals && name.starts_with('E') && name.len() > 2;
    may_be_error && !NOT_ERRORS.split(' ').any(|word| word == name)
        || CPP_MACRO_STARTS.split(' ').any(|start| name.starts_with(start))
        || CPP_MACRO_ENDS.split(' ').any(|end| name.ends_with(end))
}
