//! Take 1, 2 or jump stones. If 3 does not divide jump, SG(n) = n mod 3: the jump changes that remainder just as 1 or
//! 2 would. Otherwise let r = n mod (jump + 1); then SG(n) = 3 if r = jump, else r mod 3.

pub fn take12k_value(jump: u64, pile: u64) -> u64 {
    let rest = if jump % 3 == 0 && pile > jump { pile % (jump + 1) } else { pile };
    if jump % 3 == 0 && rest == jump { 3 } else { rest % 3 }
}
