// boj16930. It is right as it stands; a test changes `mistake` to make it wrong.
#include <cstdio>
#include <queue>

enum Mistake { NONE, STOP_AT_VISITED, NEVER_STOP, JUMP_WALLS, ONE_SHORT, ONE_LONG, ALWAYS_FARTHEST, SMALL_INFINITY };
const Mistake mistake = NONE;

const int WIDTH = 1003, SIDES[] = {WIDTH, 1, -1, -WIDTH}, FAR = mistake == SMALL_INFINITY ? 100000 : 1000000;
char grid[WIDTH * WIDTH];
int moves[WIDTH * WIDTH];

int main() {
    int rows, cols, k, from_row, from_col, to_row, to_col;
    if (scanf("%d %d %d", &rows, &cols, &k) != 3) return 1;
    for (int row = 1; row <= rows; row++) {
        if (scanf("%1000s", grid + row * WIDTH + 1) != 1) return 1;
        for (int col = 1; col <= cols; col++) moves[row * WIDTH + col] = FAR;
    }
    if (scanf("%d %d %d %d", &from_row, &from_col, &to_row, &to_col) != 4) return 1;
    k += (mistake == ONE_LONG) - (mistake == ONE_SHORT);
    std::queue<int> queue;
    queue.push(from_row * WIDTH + from_col);
    for (moves[queue.front()] = 0; !queue.empty(); queue.pop())
        for (int side : SIDES)
            for (int length = 1, tick = moves[queue.front()] + 1; length <= k; length++) {
                int cell = queue.front() + length * side;
                if (mistake == JUMP_WALLS && grid[cell] == '#') continue;
                if (grid[cell] != '.') break;
                if (mistake == ALWAYS_FARTHEST && length < k && grid[cell + side] == '.') continue;
                if (mistake == STOP_AT_VISITED && moves[cell] != FAR) break;
                if (mistake != NEVER_STOP && moves[cell] < tick) break;
                if (moves[cell] > tick) moves[cell] = tick, queue.push(cell);
            }
    int answer = moves[to_row * WIDTH + to_col];
    printf("%d\n", answer == FAR ? -1 : answer);
}
