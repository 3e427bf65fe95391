# Slide a coin left along a strip of cells from 1, never onto or over another coin.
# Options: --layout 'k coins[k]'
def moves(cells):
    for i, cell in enumerate(cells):
        blocked = cells[i - 1] if i > 0 else 0
        for to in range(blocked + 1, cell):
            yield cells[:i] + [to] + cells[i + 1:]

def start():
    return sorted(coins)
