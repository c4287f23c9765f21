from collections import deque

rows, cols = map(int, input().split())
grid = [list(input()) for _ in range(rows)]

queue = deque()
for mover in "S*":
    for r in range(rows):
        for c in range(cols):
            if grid[r][c] == mover:
                queue.append((mover, r, c, 0))

STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)
while queue:
    mover, r, c, time = queue.popleft()
    for dr, dc in STEPS:
        y, x = r + dr, c + dc
        if not (0 <= y < rows and 0 <= x < cols):
            continue
        if grid[y][x] == "D" and mover == "S":
            print(time + 1)
            exit()
        if grid[y][x] == ".":
            grid[y][x] = mover
            queue.append((mover, y, x, time + 1))
print("KAKTUS")
