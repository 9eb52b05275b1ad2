"""A bot for Spacca: four in a row on a 7x7 board. Copy it, and make `choose` cleverer."""

import random
import sys

COLUMNS, ROWS = "abcdefg", "1234567"
CELLS = [column + row for column in COLUMNS for row in ROWS]
LINES = [
    {COLUMNS[x + step * dx] + ROWS[y + step * dy] for step in range(4)}
    for x in range(7)
    for y in range(7)
    for dx, dy in [(1, 0), (0, 1), (1, 1), (1, -1)]
    if x + 3 * dx < 7 and 0 <= y + 3 * dy < 7
]


def choose(moves: list[str]) -> str:
    """Wins if it can, blocks if it must, and otherwise plays anywhere."""
    mine, theirs = set(moves[-2::-2]), set(moves[::-2])
    free = [cell for cell in CELLS if cell not in moves]
    for stones in (mine, theirs):
        for cell in free:
            if any(line <= stones | {cell} for line in LINES):
                return cell
    return random.choice(free)


def main() -> None:
    moves: list[str] = []
    for line in sys.stdin:
        match line.split():
            case ["ugi"]:
                print("ugiok", flush=True)
            case ["isready"]:
                print("readyok", flush=True)
            case ["position", "startpos", *rest]:
                moves = rest[1:]  # The first word is "moves".
            case ["go", *_]:
                print("bestmove", choose(moves), flush=True)
            case ["quit"]:
                break


if __name__ == "__main__":
    main()
