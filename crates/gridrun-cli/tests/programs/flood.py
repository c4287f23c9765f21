"""boj3055, 탈출"""

import sys

lines = sys.stdin.read().split()[2:]
grid = {(row, col): cell for row, line in enumerate(lines) for col, cell in enumerate(line)}


def escape(front, tick):
    reached = []
    for row, col in front:
        for there in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if grid.get(there) == "D" and grid[row, col] == "S":
                return tick
            if grid.get(there) == ".":
                grid[there] = grid[row, col]
                reached.append(there)
    return escape(reached, tick + 1) if reached else "KAKTUS"


sys.setrecursionlimit(10000)
print(escape([place for mark in "*S" for place in grid if grid[place] == mark], 1))
