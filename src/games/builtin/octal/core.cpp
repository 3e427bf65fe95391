// In an octal code such as 0.77, the digit k places after the point belongs to a take of k stones.
Takes octal_takes(const std::string &code) {
    Takes takes;
    if (code[0] == '4') takes.push_back(Takes::value_type(0, 4));
    for (size_t point = std::min(code.find('.'), code.size()), i = point + 1; i < code.size(); i++)
        if (code[i] != '0') takes.push_back(Takes::value_type(i - point, code[i] - '0'));
    return takes;
}
