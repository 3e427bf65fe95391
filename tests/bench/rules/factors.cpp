#include <cstdio>
#include <iostream>
#include <vector>

// A linear sieve.
int least[10 * SIZE + 1];
char count[10 * SIZE + 1];

int main() {
    std::vector<int> primes;
    for (int number = 2; number <= 10 * SIZE; number++) {
        if (!least[number]) primes.push_back(least[number] = number), count[number] = 1;
        for (int prime : primes) {
            if (prime > least[number] || 1LL * prime * number > 10 * SIZE) break;
            least[prime * number] = prime;
            count[prime * number] = count[number] + 1;
        }
    }
    std::ios::sync_with_stdio(false);
    int n, sum = 0;
    std::cin >> n;
    for (int number; n-- && std::cin >> number;) sum ^= count[number];
    std::printf("%d\n", sum);
}
