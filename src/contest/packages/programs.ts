import type { JudgeFormat } from "../../notation/judge-format.js";

/** A C++ solution: IDA* with the misplaced-knights bound. The benchmark uses it as its tuned IDA*. */
export function acceptedSolution(format: JudgeFormat): string {
  const solvable = format.answer(99, format.limit).replace("99", "%d");
  return `// IDA*: every misplaced knight must move at least once.
#include <cstdio>

const int LIMIT = ${format.limit}, CENTRE = 12, END = -1;
const char GOAL[] = "11111" "01111" "00*11" "00001" "00000";
char board[25];
int jumps[25][9];

// \`spare\` is how many of the moves that are left need not put a misplaced knight right.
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
  for (int to = 0; to < 25; to++) {
    int* next = jumps[to];
    for (int from = 0; from < 25; from++) {
      const int rows = from / 5 - to / 5, columns = from % 5 - to % 5;
      if (rows * rows + columns * columns == 5) *next++ = from;
    }
    *next = END;
  }

  int boards = 0;
  if (scanf("%d", &boards) != 1) return 1;
  while (boards-- > 0) {
    int gap = 0, misplaced = 0;
    for (int square = 0; square < 25;) {
      const int read = getchar();
      if (read == EOF) return 1;
      if (read == '\\n' || read == '\\r') continue;
      if (read == '${format.emptySquare}') gap = square;
      else if (read != GOAL[square]) misplaced++;
      board[square++] = read;
    }
    // The gap changes colour with each move, so only every second length is possible.
    int moves = (gap - CENTRE) & 1;
    while (moves <= LIMIT && (moves < misplaced || !reachesGoal(gap, END, moves, moves - misplaced))) moves += 2;
    if (moves <= LIMIT) printf("${solvable}\\n", moves);
    else puts("${format.answer(-1, format.limit)}");
  }
}
`;
}

/** A Python program that exits with 42 if its input obeys the statement to the byte, and with 43 if not. */
export function inputValidator({ maxBoards, emptySquare }: JudgeFormat): string {
  return `#!/usr/bin/env python3
import re
import sys


def refuse(reason):
    print(reason, file=sys.stderr)
    sys.exit(43)


match = re.fullmatch(rb"([1-9][0-9]?)\\n((?:[01${emptySquare}]{5}\\n)*)", sys.stdin.buffer.read())
if not match:
    refuse("expected a count, and then rows of five squares")
count, rows = int(match.group(1)), match.group(2)
if count > ${maxBoards} or len(rows) != 30 * count:
    refuse("expected as many boards as the count says, and at most ${maxBoards}")
for start in range(0, len(rows), 30):
    board = rows[start:start + 30]
    if board.count(b"0") != 12 or board.count(b"1") != 12:
        refuse("each board needs 12 white and 12 black knights")
sys.exit(42)
`;
}
