// The problem, here SCOI2005. `pack` writes the values of its own in place of these names, and leaves this block out.
#define MOST_MOVES 15
#define GOAL_ROWS "11111" "01111" "00*11" "00001" "00000"
#define CELLS 25
#define WIDTH 5
#define IS_JUMP rows * rows + columns * columns == 5
#define EMPTY_SQUARE '*'
#define SOLVABLE "%d\n"
#define UNSOLVABLE "-1"
#define GOAL_DEPTH 9
#define BOARD_DEPTH 6

// Breadth-first search from the goal, and from each board as far as is needed to meet it.
#include <algorithm>
#include <cstdio>
#include <unordered_map>
#include <utility>
#include <vector>

const int LIMIT = MOST_MOVES, FROM_GOAL = GOAL_DEPTH, FROM_BOARD = BOARD_DEPTH;
const char GOAL[] = GOAL_ROWS;

// One bit for each square; holes have none.
typedef unsigned long long Squares;
// The squares of the white knights, and of the black ones.
typedef std::pair<Squares, Squares> Position;
struct Hash {
  std::size_t operator()(const Position& p) const { return p.first * 0x9E3779B97F4A7C15ULL + p.second; }
};
typedef std::unordered_map<Position, int, Hash> Distances;

Squares bitOf[CELLS];
// For each square, its bit and the squares a jump away.
std::vector<std::pair<Squares, Squares> > jumps;

Position positionOf(const char* board) {
  Position position(0, 0);
  for (int cell = 0; cell < CELLS; cell++) {
    if (board[cell] == '0') position.first |= bitOf[cell];
    if (board[cell] == '1') position.second |= bitOf[cell];
  }
  return position;
}

// Every position within `depth` moves. A move can be taken back, so the distances hold both ways.
Distances around(Position start, int depth) {
  Distances distances{{start, 0}};
  std::vector<Position> layer{start};
  for (int distance = 1; distance <= depth; distance++) {
    std::vector<Position> next;
    for (const Position& position : layer) {
      const Squares knights = position.first | position.second;
      for (const auto& jump : jumps) {
        if (jump.first & knights) continue;
        for (Squares origins = jump.second & knights; origins; origins &= origins - 1) {
          const Squares from = origins & -origins;
          Position after = position;
          (position.first & from ? after.first : after.second) ^= from | jump.first;
          if (distances.insert({after, distance}).second) next.push_back(after);
        }
      }
    }
    layer.swap(next);
  }
  return distances;
}

int main() {
  for (int cell = 0, square = 0; cell < CELLS; cell++) {
    if (GOAL[cell] != '#') bitOf[cell] = 1ULL << square++;
  }
  for (int to = 0; to < CELLS; to++) {
    Squares origins = 0;
    for (int from = 0; from < CELLS; from++) {
      const int rows = from / WIDTH - to / WIDTH, columns = from % WIDTH - to % WIDTH;
      if (IS_JUMP) origins |= bitOf[from];
    }
    if (bitOf[to]) jumps.push_back({bitOf[to], origins});
  }
  const Distances toGoal = around(positionOf(GOAL), FROM_GOAL);

  int boards = 0;
  if (scanf("%d", &boards) != 1) return 1;
  while (boards-- > 0) {
    char board[CELLS];
    for (int cell = 0; cell < CELLS;) {
      const int read = getchar();
      if (read == EOF) return 1;
      if (read == '0' || read == '1' || read == EMPTY_SQUARE || read == '#') board[cell++] = read;
    }
    int moves = LIMIT + 1;
    for (const auto& reached : around(positionOf(board), FROM_BOARD)) {
      const auto met = toGoal.find(reached.first);
      if (met != toGoal.end()) moves = std::min(moves, reached.second + met->second);
    }
    if (moves <= LIMIT) printf(SOLVABLE, moves);
    else puts(UNSOLVABLE);
  }
}
