// boj3055. It is right as it stands; a test changes `mistake` to make it wrong.
#include <cstdio>
#include <queue>
#include <utility>

enum Mistake {
    NONE, SWAPPED_SIDES, ARRAY_ONE_SHORT, SMALL_INFINITY, MARK_ON_POP, DEBUG_PRINT, MISSPELT_WORD, MISSING_WORD,
    TIE_SURVIVES, GOAL_FLOODS, WATER_PASSES_GOAL, ONE_SOURCE, DRY_IS_ZERO, SPREAD_PER_ENTRY
};
const Mistake mistake = NONE;

const int DOWN[] = {1, -1, 0, 0}, ACROSS[] = {0, 0, 1, -1};
const int FAR = mistake == SMALL_INFINITY ? 1000 : 1000000;
const int WIDTH = mistake == ARRAY_ONE_SHORT ? 49 : 50;
int rows, cols, wet[2500], moves[2500];
char grid[51][52];
bool left_queue[2500];

bool is_open(int row, int col) { return row >= 0 && col >= 0 && row < rows && col < cols && grid[row][col] != 'X'; }

int main() {
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int row = 0; row < rows; row++)
        if (scanf("%50s", grid[row]) != 1) return 1;
    if (mistake == SWAPPED_SIDES) std::swap(rows, cols);
    std::queue<std::pair<int, int>> water, runner;
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) {
            wet[row * WIDTH + col] = moves[row * WIDTH + col] = FAR;
            if (grid[row][col] == '*') wet[row * WIDTH + col] = 0;
            if (grid[row][col] == '*' && (mistake != ONE_SOURCE || water.empty())) water.push({row, col});
            if (grid[row][col] == 'S') runner.push({row, col}), moves[row * WIDTH + col] = 0;
        }
    for (; !water.empty(); water.pop())
        for (int way = 0; way < 4; way++) {
            int row = water.front().first + DOWN[way], col = water.front().second + ACROSS[way];
            if (!is_open(row, col) || wet[row * WIDTH + col] != FAR) continue;
            if (grid[row][col] == 'D' && mistake != GOAL_FLOODS && mistake != WATER_PASSES_GOAL) continue;
            wet[row * WIDTH + col] = wet[water.front().first * WIDTH + water.front().second] + 1;
            water.push({row, col});
        }
    for (int popped = 1; !runner.empty(); runner.pop(), popped++) {
        int from = runner.front().first * WIDTH + runner.front().second, tick = moves[from] + 1;
        left_queue[from] = true;
        if (grid[runner.front().first][runner.front().second] == 'D') {
            if (mistake == DEBUG_PRINT) printf("found it after %d pops\n", popped);
            printf("%d\n", moves[from]);
            return 0;
        }
        for (int way = 0; way < 4; way++) {
            int row = runner.front().first + DOWN[way], col = runner.front().second + ACROSS[way], to = row * WIDTH + col;
            if (!is_open(row, col) || (mistake == MARK_ON_POP ? left_queue[to] : moves[to] != FAR)) continue;
            int floods = wet[to], now = mistake == SPREAD_PER_ENTRY ? popped : tick;
            if (mistake == DRY_IS_ZERO && floods == FAR) floods = 0;
            if (mistake == TIE_SURVIVES && floods > 0) floods++;
            if (floods <= now && (grid[row][col] != 'D' || mistake == GOAL_FLOODS)) continue;
            moves[to] = tick;
            runner.push({row, col});
        }
    }
    if (mistake != MISSING_WORD) puts(mistake == MISSPELT_WORD ? "KAKTOS" : "KAKTUS");
}
