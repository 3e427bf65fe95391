// Take `min` to `max` stones, or all of a smaller rest; who takes the last stone loses. Nobody takes that stone by
// choice, so this is the plain game on the other stones.
bool antitake_wins(u64 min, u64 max, u64 pile) { return pile == 0 || take_value(min, max, pile - 1) != 0; }
