// What each symbol of a board means. The rules are those of "Squares" in docs/formats.md.

import type { Fault } from "./fault-details.js";
import { faultAt } from "./faults.js";
import { type Cell, isEmptyMark, type Row } from "./rows.js";

/** The symbol of a blank that has turned out to be an empty square. */
export const GAP = " ";

/** In FEN a digit stands for so many empty squares. */
export function expandFen(rows: readonly Row[]): readonly Row[] {
  const isFen = rows.every(({ cells }) => cells.every(({ symbol }) => "nN123456789".includes(symbol)));
  if (!isFen || !rows.some(({ cells }) => cells.some(({ symbol }) => "nN".includes(symbol)))) return rows;
  const expand = (cell: Cell): Cell[] =>
    Number(cell.symbol) ? Array(Number(cell.symbol)).fill({ ...cell, symbol: "." }) : [cell];
  return rows.map((row) => ({ ...row, delimiter: "", cells: row.cells.flatMap(expand) }));
}

/** For each cell the letter that `writeBoard` would write. Refuses a board on which a symbol could mean two things. */
export function spell(cells: readonly Cell[]): string[] {
  const counts = new Map<string, number>();
  const firsts: Cell[] = [];
  for (const cell of cells) {
    const count = counts.get(cell.symbol) ?? 0;
    if (count === 0) firsts.push(cell);
    counts.set(cell.symbol, count + 1);
  }
  const among = (symbols: string): Cell[] => firsts.filter(({ symbol }) => symbols.includes(symbol));
  const refuseIf = (cell: Cell | undefined, fault: (symbol: string) => Fault): void => {
    if (cell) throw faultAt(cell, fault(cell.symbol));
  };
  const letters = firsts.filter(({ symbol }) => symbol.toLowerCase() !== symbol.toUpperCase());
  const empties = firsts.filter((cell) => isEmptyMark(cell) || cell.symbol === GAP);

  const numbers = among("3456789");
  refuseIf(numbers[0], (character) =>
    numbers.length > 1 ? { code: "numberedKnights" } : { code: "badCharacter", character },
  );
  if (among("Ww").length > 0) refuseIf(among("0")[0], (digit) => ({ code: "twoSpellings", digit, letter: "W" }));
  if (among("Bb").length > 0) refuseIf(among("1")[0], (digit) => ({ code: "twoSpellings", digit, letter: "B" }));

  const two = empties.find(({ symbol }) => symbol === "2" || symbol === "-1");
  if (letters.length > 0 || empties.length > 1) refuseIf(two, () => ({ code: "unclearTwo" }));
  if (two && couldZeroBeEmpty(counts, two.symbol)) refuseIf(two, (symbol) => ({ code: "zeroOrTwo", two: symbol }));

  if (empties.length === 0) refuseIf(probablyEmpty(firsts, counts), (symbol) => ({ code: "noEmptySquare", symbol }));
  if (among("01").length > 0) refuseIf(letters[0], (letter) => ({ code: "strayLetter", letter }));

  const isChess = letters.length === 2 && among("Nn").length === 2;
  const inBothCases = letters.find(({ symbol }) => symbol >= "a" && counts.has(symbol.toUpperCase()));
  if (!isChess) refuseIf(inBothCases, (letter) => ({ code: "twoCases", letter }));

  const [white, black] = isChess ? "Nn" : "01";
  const meaningOf = ({ symbol }: Cell): string =>
    symbol === white
      ? "W"
      : symbol === black
        ? "B"
        : empties.some((empty) => empty.symbol === symbol)
          ? "."
          : symbol.toUpperCase();
  return cells.map(meaningOf);
}

/** Programs also write 0 for empty, with 1 and 2 for the colours. Only the numbers of each can rule that out. */
function couldZeroBeEmpty(counts: ReadonlyMap<string, number>, two: string): boolean {
  const [zeros, ones, twos] = ["0", "1", two].map((symbol) => counts.get(symbol) ?? 0);
  return twos > 1 ? zeros !== ones || twos === ones : ones === 1 && zeros !== 1;
}

/** Of the symbols that are no usual knight: the one without which the sides are equal, or else the commonest. */
function probablyEmpty(firsts: readonly Cell[], counts: ReadonlyMap<string, number>): Cell | undefined {
  const countOf = (cell?: Cell): number => counts.get(cell?.symbol ?? "") ?? 0;
  const squares = firsts.filter(({ symbol }) => symbol !== "#");
  const suspects = squares.filter(({ symbol }) => !/[wbn1]/i.test(symbol) && !(symbol === "0" && counts.has("1")));
  const evensSides = (suspect: Cell): boolean => {
    const [first, second, third] = squares.filter((cell) => cell !== suspect);
    return !third && countOf(first) === countOf(second);
  };
  if (squares.length < 2) return undefined;
  return suspects.sort((a, b) => countOf(b) - countOf(a)).find(evensSides) ?? suspects[0];
}
