// Take s adjacent stones from anywhere in a row, for s in a set: the octal game with a 7 for each s.
Takes adjacent_takes(const List &set) {
    Takes takes;
    for (size_t i = 0; i < set.size(); i++) takes.push_back(Takes::value_type(set[i], 7));
    std::sort(takes.begin(), takes.end());
    takes.erase(std::unique(takes.begin(), takes.end()), takes.end());
    return takes;
}
