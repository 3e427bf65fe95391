#include <cstdio>
#include <cstring>
#include <vector>

int end, n, lefts[SIZE], rights[SIZE], memo[SIZE * 5 / 2 + 1][SIZE * 5 / 2 + 1];

int sg(int low, int high) {
    if (memo[low][high] >= 0) return memo[low][high];
    std::vector<bool> seen(2048);
    for (int i = 0; i < n; i++)
        if (low <= lefts[i] && rights[i] <= high) seen[sg(low, lefts[i]) ^ sg(rights[i], high)] = true;
    int value = 0;
    while (seen[value]) value++;
    return memo[low][high] = value;
}

int main() {
    std::scanf("%d %d", &end, &n);
    for (int i = 0; i < n; i++) std::scanf("%d %d", &lefts[i], &rights[i]);
    std::memset(memo, -1, sizeof memo);
    std::puts(sg(0, end) ? "1" : "0");
}
