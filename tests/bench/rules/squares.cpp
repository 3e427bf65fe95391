#include <cstdio>
#include <vector>

std::vector<int> memo(SIZE + 1, -1);

int sg(int pile) {
    if (memo[pile] >= 0) return memo[pile];
    std::vector<bool> seen(1002);
    for (int root = 1; root * root <= pile; root++) seen[sg(pile - root * root)] = true;
    int value = 0;
    while (seen[value]) value++;
    return memo[pile] = value;
}

int main() {
    int k, sum = 0;
    // In ascending order, so that the stack stays small.
    for (int pile = 0; pile <= SIZE; pile++) sg(pile);
    std::scanf("%d", &k);
    for (int pile; k-- && std::scanf("%d", &pile) == 1;) sum ^= sg(pile);
    std::puts(sum ? "1" : "0");
}
