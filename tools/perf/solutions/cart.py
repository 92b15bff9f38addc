"""The plain solution in Python: one step at a time, and a set of tuples."""

from collections import defaultdict


def ore_run(rows: list[str]) -> int:
    row = next(index for index, text in enumerate(rows) if "S" in text)
    col = rows[row].index("S")
    d_row, d_col = 0, 1
    taken, seen = set(), set()
    bits = defaultdict(lambda: 1 << len(bits))
    parities = 0
    while True:
        state = (row, col, d_row, d_col, parities)
        if state in seen:
            return -1
        seen.add(state)
        if not (0 <= row + d_row < len(rows) and 0 <= col + d_col < len(rows[0])):
            return len(taken)
        square = rows[row + d_row][col + d_col]
        if square == "#":
            d_row, d_col = -d_row, -d_col
            continue
        row, col = row + d_row, col + d_col
        if square == "*":
            taken.add((row, col))
        elif square == "/":
            d_row, d_col = -d_col, -d_row
        elif square == "\\":
            d_row, d_col = d_col, d_row
        elif square == "T":
            bit = bits[row, col]
            d_row, d_col = (d_col, -d_row) if parities & bit else (-d_col, d_row)
            parities ^= bit
