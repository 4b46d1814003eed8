// The tests' own solver. It works on board text and shares no code with the product.

export const CLASSIC_GOAL = "BBBBB/WBBBB/WW.BB/WWWWB/WWWWW";

const isKnight = (cell) => /[A-Z]/.test(cell);

function swap(board, a, b) {
  const cells = [...board];
  [cells[a], cells[b]] = [cells[b], cells[a]];
  return cells.join("");
}

export function neighbours(board) {
  const stride = `${board}/`.indexOf("/") + 1;
  const found = [];
  for (let to = board.indexOf("."); to >= 0; to = board.indexOf(".", to + 1)) {
    for (let from = 0; from < board.length; from++) {
      const area = (Math.floor(from / stride) - Math.floor(to / stride)) * ((from % stride) - (to % stride));
      if (Math.abs(area) === 2 && isKnight(board[from])) found.push(swap(board, from, to));
    }
  }
  return found;
}

/** Maps every board within `radius` of the goal to its distance and its number of shortest solutions. */
export function explore(goal, radius = Infinity) {
  const known = new Map([[goal, { distance: 0, solutions: 1n }]]);
  for (const [board, { distance, solutions }] of known) {
    if (distance === radius) break;
    for (const next of neighbours(board)) {
      if (!known.has(next)) known.set(next, { distance: distance + 1, solutions: 0n });
      if (known.get(next).distance === distance + 1) known.get(next).solutions += solutions;
    }
  }
  return known;
}

/** The board after the moves. Throws at an illegal one. */
export function replay(board, moves) {
  const rows = board.replace(/\/$/, "").split("/");
  const indexOf = (name) => (rows.length - name.slice(1)) * (rows[0].length + 1) + name.charCodeAt(0) - 97;
  return moves.reduce((before, move) => {
    const [from, to] = move.split("-").map(indexOf);
    const after = swap(before, from, to);
    if (before[to] !== "." || !neighbours(before).includes(after)) throw new Error(`${move} is illegal on ${before}`);
    return after;
  }, board);
}

export function toJudgeRows(board, empty = "*") {
  return `${board.replaceAll("W", "0").replaceAll("B", "1").replace(".", empty).replaceAll("/", "\n")}\n`;
}

export function toJudgeInput(boards, empty) {
  return `${boards.length}\n${boards.map((board) => toJudgeRows(board, empty)).join("")}`;
}
