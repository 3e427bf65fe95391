#include <iostream>
#include <string>
#include <unordered_map>

std::unordered_map<std::string, bool> memo;

bool wins(const std::string& s) {
    if (auto known = memo.find(s); known != memo.end()) return known->second;
    for (size_t i = 0; i + 1 < s.size(); i++) {
        if (s[i] != '+' || s[i + 1] != '+') continue;
        std::string after = s;
        after[i] = after[i + 1] = '-';
        if (!wins(after)) return memo[s] = true;
    }
    return memo[s] = false;
}

int main() {
    std::string s;
    std::cin >> s;
    std::cout << wins(s) << "\n";
}
