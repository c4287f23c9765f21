/** @typedef {[number, number]} Place A row and a column. */

/**
 * The places after the first. A quick hand skips cells, and the line goes by straight steps, so
 * that a wall has no gap at a corner.
 * @param {Place} from
 * @param {Place} to
 * @returns {Generator<Place>}
 */
export function* lineBetween([firstRow, firstCol], [lastRow, lastCol]) {
  let [row, col] = [firstRow, firstCol];
  while (row !== lastRow || col !== lastCol) {
    const lagsInRows = Math.abs((lastRow - row) * (lastCol - firstCol)) > Math.abs((lastCol - col) * (lastRow - firstRow));
    if (lagsInRows || col === lastCol) row += Math.sign(lastRow - row);
    else col += Math.sign(lastCol - col);
    yield [row, col];
  }
}
