//! Take 1, 2 or `jump` stones. A jump that is no multiple of 3 changes the remainder by 3 just as 1 or 2 would. Any
//! other first counts at the pile `jump`, which it makes worth 3, and after that the values start again.

pub fn take12k_value(jump: u64, pile: u64) -> u64 {
    let rest = if jump % 3 == 0 && pile > jump { pile % (jump + 1) } else { pile };
    if jump % 3 == 0 && rest == jump { 3 } else { rest % 3 }
}
