// SCOI2005 by IDA*, as it is usually first written: h is counted afresh at every node, and every threshold is tried.
#include <cstdio>
#include <utility>

const int LIMIT = 15;
const char GOAL[5][6] = {"11111", "01111", "00*11", "00001", "00000"};
const int JUMPS[8][2] = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};
char board[5][6];

int misplaced() {
  int count = 0;
  for (int row = 0; row < 5; row++)
    for (int column = 0; column < 5; column++) count += board[row][column] != '*' && board[row][column] != GOAL[row][column];
  return count;
}

bool search(int row, int column, int movesLeft) {
  const int h = misplaced();
  if (h == 0 || h > movesLeft) return h == 0;
  for (const auto& jump : JUMPS) {
    const int nextRow = row + jump[0], nextColumn = column + jump[1];
    if (nextRow < 0 || nextRow > 4 || nextColumn < 0 || nextColumn > 4) continue;
    std::swap(board[row][column], board[nextRow][nextColumn]);
    const bool found = search(nextRow, nextColumn, movesLeft - 1);
    std::swap(board[row][column], board[nextRow][nextColumn]);
    if (found) return true;
  }
  return false;
}

int main() {
  int boards = 0;
  if (scanf("%d", &boards) != 1) return 1;
  while (boards-- > 0) {
    for (auto& row : board)
      if (scanf("%5s", row) != 1) return 1;
    int gap = 0, moves = 0;
    while (board[gap / 5][gap % 5] != '*') gap++;
    while (moves <= LIMIT && !search(gap / 5, gap % 5, moves)) moves++;
    printf("%d\n", moves <= LIMIT ? moves : -1);
  }
}
