// boj3055, 탈출
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;

public class Flood {
    static final boolean WATER_FIRST = true;

    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        char[][] grid = new char[Integer.parseInt(input.readLine().split(" ")[0])][];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        int[] start = null;
        for (int row = 0; row < grid.length; row++) {
            grid[row] = input.readLine().toCharArray();
            for (int col = 0; col < grid[row].length; col++) {
                if (grid[row][col] == '*') queue.add(new int[] {row, col, 0});
                if (grid[row][col] == 'S') start = new int[] {row, col, 0};
            }
        }
        if (WATER_FIRST) queue.addLast(start);
        else queue.addFirst(start);
        while (!queue.isEmpty()) {
            int[] from = queue.poll();
            for (int[] step : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                int row = from[0] + step[0], col = from[1] + step[1];
                if (row < 0 || col < 0 || row >= grid.length || col >= grid[row].length) continue;
                if (grid[row][col] == 'D' && grid[from[0]][from[1]] == 'S') {
                    System.out.println(from[2] + 1);
                    return;
                }
                if (grid[row][col] != '.') continue;
                grid[row][col] = grid[from[0]][from[1]];
                queue.add(new int[] {row, col, from[2] + 1});
            }
        }
        System.out.println("KAKTUS");
    }
}
