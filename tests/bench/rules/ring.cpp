#include <iostream>
#include <vector>

// It lists the moves forwards, as a rule file does, and keeps each one to walk it back. A state is 2 * cell + player.
int main() {
    int n;
    std::cin >> n;
    std::vector<std::vector<int>> sources(2 * n);
    std::vector<int> hopes(2 * n), decided{0, 1};
    for (int player : {0, 1}) {
        int count;
        std::cin >> count;
        std::vector<int> steps(count);
        for (int& step : steps) std::cin >> step;
        for (int cell = 1; cell < n; cell++) {
            hopes[2 * cell + player] = count;
            for (int step : steps) sources[2 * ((cell + step) % n) + 1 - player].push_back(2 * cell + player);
        }
    }
    enum { LOSS, WIN, DRAW };
    std::vector<int> outcome(2 * n, DRAW);
    outcome[0] = outcome[1] = LOSS;
    for (size_t next = 0; next < decided.size(); next++) {
        int state = decided[next];
        for (int source : sources[state]) {
            if (outcome[source] != DRAW || (outcome[state] == WIN && --hopes[source] > 0)) continue;
            outcome[source] = outcome[state] == LOSS ? WIN : LOSS;
            decided.push_back(source);
        }
    }
    std::cout << outcome[2] << "\n";
}
