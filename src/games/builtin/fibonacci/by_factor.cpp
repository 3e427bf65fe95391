// The tables of the last few factors.
struct QuotasByFactor {
    std::map<u64, Quotas> tables;

    Quotas &table(u64 factor) {
        if (!tables.count(factor)) {
            if (tables.size() == 16) tables.clear();
            tables.insert(std::make_pair(factor, Quotas(factor)));
        }
        return tables.find(factor)->second;
    }

    u64 value(u64 factor, u64 pile) { return table(factor).value(pile); }
    void moves(u64 factor, u64 pile, u64 target, Moves &found) { table(factor).moves(pile, target, found); }
};
