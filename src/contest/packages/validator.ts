import { spelled } from "../../messages/statement.js";
import type { JudgeProblem } from "../suite.js";
import { factsOf } from "./statements.js";

/** A Python program that exits with 42 if its input obeys the statement to the byte, and with 43 if not. */
export function inputValidator(problem: JudgeProblem): string {
  const { rows, columns, white, black, hasHoles, emptySquare, goal, maxBoards } = factsOf(problem);
  const bytes = rows * (columns + 1);
  const holes = [...goal.matchAll(/#/g)].map(({ index }) => index);
  const holeCheck = `    if [at for at, cell in enumerate(board) if cell == ord("#")] != [${holes.join(", ")}]:
        refuse("each board needs its holes where the goal has them")
`;
  return `#!/usr/bin/env python3
import re
import sys


def refuse(reason):
    print(reason, file=sys.stderr)
    sys.exit(43)


match = re.fullmatch(rb"([1-9][0-9]?)\\n((?:[01${emptySquare}${hasHoles ? "#" : ""}]{${columns}}\\n)*)", sys.stdin.buffer.read())
if not match:
    refuse("expected a count, and then rows of ${spelled(columns, "square")}")
count, rows = int(match.group(1)), match.group(2)
if count > ${maxBoards} or len(rows) != ${bytes} * count:
    refuse("expected as many boards as the count says, and at most ${maxBoards}")
for start in range(0, len(rows), ${bytes}):
    board = rows[start:start + ${bytes}]
    if board.count(b"0") != ${white} or board.count(b"1") != ${black}:
        refuse("each board needs ${white} white and ${black} black knights")
${hasHoles ? holeCheck : ""}sys.exit(42)
`;
}
