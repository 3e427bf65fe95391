// Take 1, 2 or jump stones. If 3 does not divide jump, SG(n) = n mod 3: the jump changes that remainder just as 1 or
// 2 would. Otherwise let r = n mod (jump + 1); then SG(n) = 3 if r = jump, else r mod 3.
u64 take12k_value(u64 jump, u64 pile) {
    u64 rest = jump % 3 == 0 && pile > jump ? pile % (jump + 1) : pile;
    return jump % 3 == 0 && rest == jump ? 3 : rest % 3;
}
