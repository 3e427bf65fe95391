// The winning bids in an auction, where a bid may pass the price: the one winning take, or every bid from the price up.
void raises(u64 max, const List &piles, const Moves &found) {
    u64 bid = piles[0] - found.left(0);
    std::cout << bid;
    while (bid >= piles[0] && bid < max) std::cout << ' ' << ++bid;
}
