#include <iostream>
#include <queue>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<int> steps[2], hopes[2], outcome[2];
    std::queue<std::pair<int, int>> decided;
    enum { LOSS, WIN, DRAW };
    for (int player : {0, 1}) {
        int count;
        std::cin >> count;
        steps[player].resize(count);
        for (int& step : steps[player]) std::cin >> step;
        hopes[player].assign(n, count);
        outcome[player].assign(n, DRAW);
        outcome[player][0] = LOSS;
        decided.push({0, player});
    }
    for (; !decided.empty(); decided.pop()) {
        auto [cell, player] = decided.front();
        int mover = 1 - player;
        for (int step : steps[mover]) {
            int from = (cell - step + n) % n;
            if (outcome[mover][from] != DRAW) continue;
            if (outcome[player][cell] == LOSS) outcome[mover][from] = WIN;
            else if (--hopes[mover][from] == 0) outcome[mover][from] = LOSS;
            else continue;
            decided.push({from, mover});
        }
    }
    std::cout << outcome[0][1] << "\n";
}
