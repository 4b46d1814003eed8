// Breadth-first search outward from the goal, into a table with one byte for each of the 67,603,900 positions.
//   queue LIMIT < input    answers a judge's input; a limit of 99 is none
//   queue census           prints the number of positions at each distance
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

// The gap's square above 24 bits, which are the colours of the knights in reading order.
using State = uint32_t;
const uint32_t KNIGHTS = (1 << 24) - 1, ARRANGEMENTS = 2704156;

uint32_t rankOfUpper[1 << 12], rankOfLower[1 << 12];
uint8_t* table;

// 0 while unreached, and then the distance plus one.
inline uint8_t& cell(State state) {
  return table[(state >> 24) * ARRANGEMENTS + rankOfUpper[(state & KNIGHTS) >> 12] + rankOfLower[state & 0xfff]];
}

// Takes the jumping knight's bit out of the row, and puts it in again where the gap was.
inline State afterJump(State state, uint32_t from) {
  const uint32_t gap = state >> 24, row = state & KNIGHTS, out = from - (from > gap), in = gap - (gap > from);
  const uint32_t rest = (row & ((1u << out) - 1)) | (row >> (out + 1) << out);
  return from << 24 | (rest & ((1u << in) - 1)) | ((row >> out & 1) << in) | (rest >> in << (in + 1));
}

State read(const char*& text) {
  State state = 0;
  for (uint32_t square = 0, knight = 0; square < 25; square++, text++) {
    while (*text == '\n') text++;
    if (*text == '*') state |= square << 24;
    else state |= (*text - '0') << knight++;
  }
  return state;
}

int main(int, char** arguments) {
  const bool isCensus = strcmp(arguments[1], "census") == 0;
  const int limit = isCensus ? 99 : atoi(arguments[1]);

  uint32_t withOnes[13] = {};
  for (uint32_t half = 0; half < 1 << 12; half++) rankOfLower[half] = withOnes[__builtin_popcount(half)]++;
  for (uint32_t half = 1; half < 1 << 12; half++) rankOfUpper[half] = rankOfUpper[half - 1] + withOnes[12 - __builtin_popcount(half - 1)];
  std::vector<uint32_t> origins[25];
  for (int gap = 0; gap < 25; gap++)
    for (int from = 0; from < 25; from++) {
      const int rows = from / 5 - gap / 5, columns = from % 5 - gap % 5;
      if (rows * rows + columns * columns == 5) origins[gap].push_back(from);
    }

  table = static_cast<uint8_t*>(calloc(25, ARRANGEMENTS));
  const char* goal = "11111\n01111\n00*11\n00001\n00000";
  std::vector<State> frontier{read(goal)}, next;
  cell(frontier[0]) = 1;
  for (int distance = 0; distance < limit && !frontier.empty(); distance++) {
    if (isCensus) printf("%zu\n", frontier.size());
    for (const State state : frontier)
      for (const uint32_t from : origins[state >> 24]) {
        const State neighbour = afterJump(state, from);
        uint8_t& known = cell(neighbour);
        if (known) continue;
        known = distance + 2;
        next.push_back(neighbour);
      }
    frontier.swap(next);
    next.clear();
  }

  int boards = 0;
  if (isCensus || scanf("%d", &boards) != 1) return 0;
  char lines[31] = {};
  while (boards-- > 0 && fread(lines, 1, 30, stdin) == 30) {
    const char* text = lines;
    printf("%d\n", cell(read(text)) - 1);
  }
}
