// boj3055, 탈출
const words = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
const grid = words.slice(2).map((line) => [...line]);
const find = (mark) => grid.flatMap((line, row) => line.flatMap((cell, col) => (cell === mark ? [[row, col, 0]] : [])));

function escape() {
  const queue = [...find("*"), ...find("S")];
  for (const [row, col, tick] of queue) {
    for (const [down, across] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
      const cell = grid[row + down]?.[col + across];
      if (cell === "D" && grid[row][col] === "S") return tick + 1;
      if (cell !== ".") continue;
      grid[row + down][col + across] = grid[row][col];
      queue.push([row + down, col + across, tick + 1]);
    }
  }
  return "KAKTUS";
}

console.log(String(escape()));
