// A right solution, in which -DMISTAKE=name switches on one mistake. -DUVA makes it one for Knights in FEN.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>

enum Mistake {
  NONE, STARTS_AT_ONE, SOLVED_IS_UNSOLVABLE, ONE_TOO_HIGH, COUNTS_EMPTY, SOMETIMES_OVERESTIMATES, NO_RETURN, NO_NEWLINE,
  FIXED_FIRST, FIXED_THIRD, WRONG_GOAL, TYPO_IN_GOAL, DEBUG_OUTPUT, STALE_BEST, LIMIT_TOO_LOW, LIMIT_TOO_HIGH,
  MISSES_A_JUMP, WRAPS_ROUND, EXIT_STATUS, CHOKES_ON_CR, PRINTS_CRLF, USES_FILES, SKIPS_FIRST_SPACE,
  MISSES_LAST_ROW, AVOIDS_LINE, VISITS_ONCE, PROMPTS, NO_SOLUTION_IS_ZERO, NO_HEURISTIC, NOT_THE_SHORTEST,
  SWAP_IN_GOAL
};
#ifndef MISTAKE
// So that one build serves many tests, the variable MISTAKE may give its number instead.
const int MISTAKE = getenv("MISTAKE") ? atoi(getenv("MISTAKE")) : NONE;
#endif

#ifdef UVA
const int JUDGE_LIMIT = 10;
#else
const int JUDGE_LIMIT = 15;
#endif
const int LIMIT = JUDGE_LIMIT + (MISTAKE == LIMIT_TOO_HIGH) - (MISTAKE == LIMIT_TOO_LOW);
const int ROWS[] = {1, 2, 2, 1, -1, -2, -2, -1}, COLUMNS[] = {2, 1, -1, -2, -2, -1, 1, 2};
const char* goal = MISTAKE == WRONG_GOAL     ? "000001000011*001111011111"
                   : MISTAKE == SWAP_IN_GOAL ? "111110111100*110001000000"
                   : MISTAKE == TYPO_IN_GOAL ? "111110111100*110001100000"
                                             : "111110111100*110000100000";
char board[26];
bool visited[25];

int estimate(int gap, int movesLeft) {
  int misplaced = 0;
  for (int i = 0; i < 25; i++) misplaced += i != gap && board[i] != goal[i];
  bool countsGap = MISTAKE == COUNTS_EMPTY || (MISTAKE == SOMETIMES_OVERESTIMATES && movesLeft == 1 && gap < 8);
  if (MISTAKE == NO_HEURISTIC) return 0;
  return misplaced + (countsGap && gap != 12);
}

bool search(int gap, int lastGap, int movesLeft, int movesLeftOfLimit) {
  if (movesLeft == 0) return strcmp(board, goal) == 0;
  if (estimate(gap, movesLeftOfLimit) > std::min(movesLeft + 1, movesLeftOfLimit)) return false;
  for (int i = MISTAKE == MISSES_A_JUMP; i < 8; i++) {
    int row = gap / 5 + ROWS[i], column = gap % 5 + COLUMNS[i], from = 5 * row + column;
    if (from < 0 || from >= 25 || from == lastGap || (MISTAKE != WRAPS_ROUND && (column < 0 || column > 4))) continue;
    if (MISTAKE == MISSES_LAST_ROW && row >= 4) continue;
    if (MISTAKE == AVOIDS_LINE && lastGap >= 0 && (row == lastGap / 5 || column == lastGap % 5)) continue;
    if (MISTAKE == VISITS_ONCE && visited[from]) continue;
    std::swap(board[gap], board[from]);
    visited[from] = true;
    bool found = search(from, gap, movesLeft - 1, movesLeftOfLimit - 1);
    visited[from] = false;
    std::swap(board[gap], board[from]);
    if (found) return true;
  }
  return false;
}

__attribute__((noinline)) int readBoard() {
  for (int row = 0; row < 5; row++) {
    if (MISTAKE == CHOKES_ON_CR) getchar();
    else scanf("%*[\r\n]");
    for (int column = 0; column < 5; column++) board[5 * row + column] = getchar();
  }
  std::replace(board, board + 25, ' ', '*');
  if (MISTAKE != NO_RETURN) return 0;
}

void print(int moves) {
#ifdef UVA
  printf(moves < 0 ? "Unsolvable in less than 11 move(s)." : "Solvable in %d move(s).", moves);
#else
  printf("%d", moves);
#endif
  if (MISTAKE != NO_NEWLINE || moves >= 0) printf(MISTAKE == PRINTS_CRLF ? " \r\n" : "\n");
}

int main() {
  if (MISTAKE == USES_FILES) freopen("knight.in", "r", stdin), freopen("knight.out", "w", stdout);
  int boards = 0, best = LIMIT + 1;
  if (MISTAKE == PROMPTS) printf("How many?");
  scanf(MISTAKE == SKIPS_FIRST_SPACE ? "%d\n" : "%d", &boards);
  for (int number = 1; number <= boards; number++) {
    readBoard();
    int gap = std::find(board, board + 24, '*') - board;
    if (MISTAKE != STALE_BEST) best = LIMIT + 1;
    for (int moves = MISTAKE == STARTS_AT_ONE; moves < best; moves++) {
      if (MISTAKE == STARTS_AT_ONE && strcmp(board, goal) == 0) best = 2;
      else if (search(gap, -1, moves, LIMIT)) best = moves;
    }
    int answer = best + (MISTAKE == ONE_TOO_HIGH);
    if (answer > LIMIT) answer = MISTAKE == FIXED_FIRST && number == 1 ? LIMIT : -1;
    if (MISTAKE == SOLVED_IS_UNSOLVABLE && answer == 0) answer = -1;
    if (MISTAKE == NO_SOLUTION_IS_ZERO && answer < 0) answer = 0;
    if (MISTAKE == NOT_THE_SHORTEST && answer > 0 && answer % 3 == 0) answer += 2;
    if (MISTAKE == FIXED_THIRD && number == 3) answer = 9;
    if (MISTAKE == DEBUG_OUTPUT) printf("gap at %d\n", gap);
    print(answer);
  }
  return MISTAKE == EXIT_STATUS;
}
