#include <cstdio>
#include <vector>

int n;
std::vector<signed char> memo;

bool wins(int used, int left) {
    if (left <= 0) return false;
    if (memo[used] >= 0) return memo[used];
    for (int i = 0; i < n; i++)
        if (!(used >> i & 1) && !wins(used | 1 << i, left - i - 1)) return memo[used] = true;
    return memo[used] = false;
}

int main() {
    int target;
    std::scanf("%d %d", &n, &target);
    memo.assign(1 << n, -1);
    std::puts(wins(0, target) ? "1" : "0");
}
