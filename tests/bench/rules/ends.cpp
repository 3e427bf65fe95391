#include <algorithm>
#include <cstdio>

// lead[low][high] is for the numbers from low to below high.
long long a[SIZE], lead[SIZE + 1][SIZE + 1];

int main() {
    int n;
    std::scanf("%d", &n);
    for (int i = 0; i < n; i++) std::scanf("%lld", &a[i]);
    for (int low = n - 1; low >= 0; low--)
        for (int high = low + 1; high <= n; high++)
            lead[low][high] = std::max(a[low] - lead[low + 1][high], a[high - 1] - lead[low][high - 1]);
    std::printf("%lld\n", lead[0][n]);
}
