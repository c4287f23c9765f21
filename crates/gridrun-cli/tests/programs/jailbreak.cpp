// boj9376. It is right as it stands; a test changes `mistake` to make it wrong.
#include <cstdio>
#include <cstring>
#include <deque>
#include <vector>

enum Mistake {
    NONE, SEPARATE_ESCAPES, DOOR_THRICE, UNREACHED_MEETS, PLAIN_QUEUE, MEET_ON_DOORS, MEET_INSIDE, BORDER_DOORS,
    EVERY_SUBSET, NOT_CLEARED, SMALL_INFINITY
};
const Mistake mistake = NONE;

const int WIDTH = 104, SIDES[] = {1, -WIDTH, -1, WIDTH}, OUTSIDE = WIDTH + 1;
char grid[WIDTH * WIDTH];
int rows, cols;

std::vector<int> doors_from(int start) {
    std::vector<int> doors((rows + 4) * WIDTH, -1);
    std::deque<int> queue{start};
    for (doors[start] = 0; !queue.empty();) {
        int cell = queue.front();
        queue.pop_front();
        for (int side : SIDES) {
            int next = cell + side;
            int row = next / WIDTH, col = next % WIDTH, ring = mistake != MEET_INSIDE || start == OUTSIDE;
            if (row < 2 - ring || row > rows + 1 + ring || col < 2 - ring || col > cols + 1 + ring) continue;
            if (grid[next] == '*' || doors[next] >= 0) continue;
            doors[next] = doors[cell] + (grid[next] == '#');
            if (grid[next] == '#' || mistake == PLAIN_QUEUE) queue.push_back(next);
            else queue.push_front(next);
        }
    }
    return doors;
}

// Tries each door shut and open.
int by_subsets(const std::vector<int> &people, int cell) {
    while (cell < (rows + 2) * WIDTH && grid[cell] != '#') cell++;
    if (cell >= (rows + 2) * WIDTH) {
        std::vector<int> reached = doors_from(OUTSIDE);
        return reached[people[0]] == 0 && reached[people[1]] == 0 ? 0 : 1000000;
    }
    grid[cell] = '*';
    int shut = by_subsets(people, cell + 1);
    grid[cell] = '.';
    int open = 1 + by_subsets(people, cell + 1);
    grid[cell] = '#';
    return shut < open ? shut : open;
}

int solve() {
    std::vector<int> people;
    for (int row = 2; row < rows + 2; row++)
        for (int col = 2; col < cols + 2; col++) {
            char &cell = grid[row * WIDTH + col];
            if (scanf(" %c", &cell) != 1) return -1;
            bool is_border = row == 2 || col == 2 || row == rows + 1 || col == cols + 1;
            if (mistake == BORDER_DOORS && is_border && cell == '#') cell = '*';
            if (cell == '$') people.push_back(row * WIDTH + col);
        }
    if (mistake == EVERY_SUBSET) return by_subsets(people, 0);
    std::vector<int> out = doors_from(OUTSIDE), first = doors_from(people[0]), second = doors_from(people[1]);
    if (mistake == SEPARATE_ESCAPES) return out[people[0]] + out[people[1]];
    int best = mistake == SMALL_INFINITY ? 2000 : 1000000;
    for (int row = 1; row <= rows + 2; row++)
        for (int col = 1; col <= cols + 2; col++) {
            int cell = row * WIDTH + col, sum = out[cell] + first[cell] + second[cell];
            if (grid[cell] == '*' || (mistake == MEET_ON_DOORS && grid[cell] != '#')) continue;
            if (mistake != UNREACHED_MEETS && (out[cell] < 0 || first[cell] < 0 || second[cell] < 0)) continue;
            if (grid[cell] == '#' && mistake != DOOR_THRICE) sum -= 2;
            if (sum < best) best = sum;
        }
    return best;
}

int main() {
    int cases = 0;
    if (scanf("%d", &cases) != 1) return 1;
    while (cases-- > 0 && scanf("%d %d", &rows, &cols) == 2) {
        if (mistake != NOT_CLEARED) memset(grid, 0, sizeof grid);
        printf("%d\n", solve());
    }
}
