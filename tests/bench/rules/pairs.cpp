#include <cstdio>
#include <cstring>

int m, edges[400];
signed char memo[1 << SIZE];

int sg(int left) {
    if (memo[left] >= 0) return memo[left];
    unsigned seen = 0;
    for (int i = 0; i < m; i++)
        if ((left & edges[i]) == edges[i]) seen |= 1u << sg(left ^ edges[i]);
    return memo[left] = __builtin_ctz(~seen);
}

int main() {
    int n;
    std::scanf("%d %d", &n, &m);
    for (int i = 0, a, b; i < m && std::scanf("%d %d", &a, &b) == 2; i++) edges[i] = 1 << a | 1 << b;
    std::memset(memo, -1, sizeof memo);
    std::printf("%d\n", sg((1 << n) - 1));
}
