#include <iostream>
#include <map>
#include <vector>

std::map<std::pair<std::vector<int>, int>, bool> memo;

bool wins(std::vector<int> piles, int last) {
    if (auto known = memo.find({piles, last}); known != memo.end()) return known->second;
    bool result = false;
    for (int i = 0; i < (int)piles.size() && !result; i++) {
        if (piles[i] == 0 || i == last) continue;
        piles[i]--;
        result = !wins(piles, i);
        piles[i]++;
    }
    return memo[{piles, last}] = result;
}

int main() {
    int n;
    std::cin >> n;
    std::vector<int> piles(n);
    for (int& pile : piles) std::cin >> pile;
    std::cout << wins(piles, -1) << "\n";
}
