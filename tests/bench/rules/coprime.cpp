#include <cstdio>
#include <iostream>

int sg[10 * SIZE + 1];

int main() {
    sg[1] = 1;
    for (int prime = 3, place = 1; prime <= 10 * SIZE; prime += 2) {
        if (sg[prime]) continue;
        sg[prime] = ++place;
        for (long long multiple = 1LL * prime * prime; multiple <= 10 * SIZE; multiple += 2 * prime)
            if (!sg[multiple]) sg[multiple] = place;
    }
    std::ios::sync_with_stdio(false);
    int n, sum = 0;
    std::cin >> n;
    for (int pile; n-- && std::cin >> pile;) sum ^= sg[pile];
    std::printf("%d\n", sum);
}
