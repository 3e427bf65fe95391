// Take 1, 2 or `jump` stones. A jump that is no multiple of 3 changes the remainder by 3 just as 1 or 2 would. Any
// other first counts at the pile `jump`, which it makes worth 3, and after that the values start again.
u64 take12k_value(u64 jump, u64 pile) {
    u64 rest = jump % 3 == 0 && pile > jump ? pile % (jump + 1) : pile;
    return jump % 3 == 0 && rest == jump ? 3 : rest % 3;
}
