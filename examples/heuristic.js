// A heuristic to start from. 可以在此基础上修改的估价函数。
//
//   knight-spirit compare guarini --heuristic examples/heuristic.js
//
// `board` and `goal` are arrays of rows such as "WB.BB": W is white, B is black, . is empty and # is no square.
// Return an estimate of the moves that are left. It is admissible if it is never more than the true number.
//
// board 和 goal 都是字符串数组，每个字符串是一排，如 "WB.BB"：W 白骑士，B 黑骑士，. 空位，# 没有格子。
// 返回对剩余步数的估计。只要从不超过真实步数，A* 和 IDA* 找到的就是最短解。

export default function heuristic(board, goal) {
  let misplaced = 0;
  for (let row = 0; row < board.length; row++) {
    for (let column = 0; column < board[row].length; column++) {
      const square = board[row][column];
      // Each knight on a wrong square must move. Count the empty square too, and see what `compare` says.
      // 每个不在目标位置的骑士至少要走一步。试试把空位也算上，看看 compare 怎么说。
      if (square !== "." && square !== goal[row][column]) misplaced++;
    }
  }
  return misplaced;
}
