// The problem, here SCOI2005. `pack` writes the values of its own in place of these names, and leaves this block out.
#define MOST_MOVES 15
#define GOAL_ROWS "11111" "01111" "00*11" "00001" "00000"
#define CELLS 25
#define WIDTH 5
#define IS_JUMP rows * rows + columns * columns == 5
#define EMPTY_SQUARE '*'
#define SOLVABLE "%d\n"
#define UNSOLVABLE "-1"
#define HOME_CELL 12
#define COLOURS_APART gap - HOME

// IDA*: every misplaced knight must move at least once.
#include <cstdio>

const int LIMIT = MOST_MOVES, HOME = HOME_CELL, END = -1;
const char GOAL[] = GOAL_ROWS;
char board[CELLS];
int jumps[CELLS][9];

// `spare` is how many of the moves that are left need not put a misplaced knight right.
bool reachesGoal(int gap, int lastGap, int movesLeft, int spare) {
  if (movesLeft == spare) return true;
  for (const int* from = jumps[gap]; *from != END; from++) {
    const int square = *from;
    const char knight = board[square];
    const int stillSpare = spare - (knight == GOAL[square]) - (knight != GOAL[gap]);
    if (stillSpare < 0 || square == lastGap) continue;
    board[gap] = knight;
    if (reachesGoal(square, gap, movesLeft - 1, stillSpare)) return true;
    board[square] = knight;
  }
  return false;
}

int main() {
  for (int to = 0; to < CELLS; to++) {
    int* next = jumps[to];
    for (int from = 0; from < CELLS; from++) {
      const int rows = from / WIDTH - to / WIDTH, columns = from % WIDTH - to % WIDTH;
      if (IS_JUMP) *next++ = from;
    }
    *next = END;
  }

  int boards = 0;
  if (scanf("%d", &boards) != 1) return 1;
  while (boards-- > 0) {
    int gap = 0, misplaced = 0;
    for (int square = 0; square < CELLS;) {
      const int read = getchar();
      if (read == EOF) return 1;
      if (read == '\n' || read == '\r') continue;
      if (read == EMPTY_SQUARE) gap = square;
      else if (read != GOAL[square]) misplaced++;
      board[square++] = read;
    }
    // The gap changes colour with each move, so only every second length is possible.
    int moves = (COLOURS_APART) & 1;
    while (moves <= LIMIT && (moves < misplaced || !reachesGoal(gap, END, moves, moves - misplaced))) moves += 2;
    if (moves <= LIMIT) printf(SOLVABLE, moves);
    else puts(UNSOLVABLE);
  }
}
