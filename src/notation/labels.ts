import { fileName } from "./squares.js";

const CELL = /[\w.*#○◯♘⚪●⬤♞⚫∗·。]/;
/** A caption that ends in a colon or is in Chinese, the opening of a code fence, or a variable's declaration. */
const HEADINGS =
  /^(?:\s*(?:[^\r\n]*(?::|[\u3400-\u9fff][^\r\n]*)|```\w*)[ \t]*(?=[\r\n]))*(?:\s*[a-z][^\r\n=]{0,80}=(?!=))?/i;
const RANK_LABELS = [/^[\s|│┃║]*(\d{1,2})(?!\d)[.:)]?(?=[\s|│┃║<])/, /[\s|│┃║>](\d{1,2})[\s|│┃║]*$/];

/** Puts spaces in place of what stands around a board: headings, rank numbers and file letters. */
export function withoutLabels(text: string): { text: string; hadCoordinates: boolean } {
  // Even parts are lines, and odd parts their ends. A typed \n closes a row as a real one does.
  const parts = text
    .replace(HEADINGS, blank)
    .replaceAll("\\n", " /")
    .split(/(\r\n?|\n)/);
  const filled = [...parts.keys()].filter((index) => CELL.test(parts[index]));
  const fileLines = [...new Set([filled[0], filled[filled.length - 1]])].filter((index) =>
    isFileLine(parts[index] ?? ""),
  );
  const rows = filled.filter((index) => !fileLines.includes(index));

  // Without file letters, 1 and 2 at the start of two rows might be squares. A 3 cannot be.
  let hadCoordinates = false;
  for (const label of fileLines.length > 0 || rows.length >= 3 ? RANK_LABELS : []) {
    const numbers = rows.map((index) => Number(label.exec(parts[index])?.[1]));
    const counts =
      numbers.every((number, i) => number === rows.length - i) || numbers.every((number, i) => number === i + 1);
    if (rows.length === 0 || !counts || (hadCoordinates && rows.length < 3)) continue;
    for (const index of rows) parts[index] = parts[index].replace(label, blank);
    hadCoordinates = true;
  }
  if (hadCoordinates) for (const index of fileLines) parts[index] = "";
  return { text: parts.join(""), hadCoordinates };
}

/** Spaces in place of the text, so that every line and column after it stays where it is. */
export function blank(text: string): string {
  return text.replace(/[^\r\n\ufeff]/g, " ");
}

function isFileLine(line: string): boolean {
  const words = line.toLowerCase().match(/[\w.*#]+/g) ?? [];
  const files = words.length === 1 ? [...words[0]] : words;
  return files.length > 0 && files.every((name, column) => name === fileName(column));
}
