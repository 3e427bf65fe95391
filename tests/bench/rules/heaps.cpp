#include <algorithm>
#include <cstdio>

int sg[SIZE + 1][SIZE + 1], seen[3 * SIZE + 2];

int main() {
    int x, y, stamp = 0;
    std::scanf("%d %d", &x, &y);
    for (int a = 0; a <= x; a++) {
        for (int b = 0; b <= y; b++) {
            stamp++;
            for (int take = 1; take <= a; take++) seen[sg[a - take][b]] = stamp;
            for (int take = 1; take <= b; take++) seen[sg[a][b - take]] = stamp;
            for (int take = 1; take <= std::min(a, b); take++) seen[sg[a - take][b - take]] = stamp;
            while (seen[sg[a][b]] == stamp) sg[a][b]++;
        }
    }
    std::printf("%d\n", sg[x][y]);
}
