// The first step of reading: one table gives each character its class, and a line becomes tokens.

import { faultAt } from "./faults.js";

export const CLASSES = {
  run: "0123456789*._#ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz",
  space: " \x1a",
  closer: "/()[]{}",
  separator: ",;|\t",
  quote: "\"'`",
  ornament: "+-=<>:\\",
  arrow: "→",
} as const;

/** A `run` may be squares, and a `word` is part of a note. A `stray` has no meaning. Every line has an `end`. */
export type TokenKind = keyof typeof CLASSES | "word" | "stray" | "end";

export interface Token {
  kind: TokenKind;
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

export type Line = Token[];

const classes = new Map<string, TokenKind>();
for (const [kind, members] of Object.entries(CLASSES))
  for (const member of members) classes.set(member, kind as TokenKind);

/** Signs of several characters: an arrow, a typed line end, a comment mark or a code fence, and the square -1. */
const SIGN = /([-=]{1,20}>)|(\\n)|(\/\/+(?=\s|[a-z]{2}|[^ -~]|$)|```)|(-1(?![\w*.#]))/y;

/** `text` is one line in plain characters, or the part of it from `firstColumn` on. */
export function tokenise(text: string, line: number, firstColumn = 1): Line {
  const tokens: Line = [];
  for (let at = 0, end = 1; at < text.length; at = end++) {
    let kind = classOf(text[at]);
    if (kind === "space") continue;
    const column = firstColumn + at;
    if (kind === "stray" && (text[at] < " " || text[at] === "\x7f"))
      throw faultAt({ line, column }, { code: "notText" });
    SIGN.lastIndex = at;
    const sign = "-=\\/`".includes(text[at]) && SIGN.exec(text);
    if (sign) {
      kind = sign[1] ? "arrow" : sign[2] ? "closer" : sign[3] ? "word" : "run";
      end = SIGN.lastIndex;
    } else if (kind === "run" || kind === "word") {
      while (end < text.length && classOf(text[end]) === kind) end++;
    } else if ((text.codePointAt(at) ?? 0) > 0xffff) end++;
    tokens.push({ kind, text: text.slice(at, end), line, column });
  }
  tokens.push({ kind: "end", text: "", line, column: firstColumn + text.length });
  return tokens;
}

/** Other scripts can only be words. So can what is left of them when they were saved in another encoding. */
function classOf(character: string): TokenKind {
  return classes.get(character) ?? (/[\u00c0-\u1fff\u3040-\ud7af\ufffd]/.test(character) ? "word" : "stray");
}

export const isRun = (token?: Token): boolean => token?.kind === "run";
export const isWord = (token?: Token): boolean => token?.kind === "word";
export const hasRun = (line: Line): boolean => line.some(isRun);
export const endOf = ({ column, text }: Token): number => column + text.length;
export const touch = (left?: Token, right?: Token): boolean => !!left && endOf(left) === right?.column;

/** The first that matches counts. They see characters in normal form, so full-width ones need no entry. */
const PLAIN_FORMS: readonly (readonly [RegExp, string])[] = [
  [/[○◯♘⚪]/, "W"],
  [/[●⬤♞⚫]/, "B"],
  [/[∗·。]/, "."],
  [/[\u0085\u2028\u2029]/, "\n"],
  [/[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]|\ufe0e|\ufe0f/, ""],
  [/\s/, " "],
  [/[【】「」]/, "]"],
  [/、/, ","],
  [/[“”‘’]/, '"'],
  [/[│┃║]/, "|"],
  [/[−–—]/, "-"],
  [/[\u2500-\u257f]/, "+"],
  [/[↓⇒⇓⟶⟹➔➜➡⬇]/, "→"],
];

const plainForms = new Map<string, string>();

/** Puts ASCII in place of whatever has a plain form, and drops what is invisible. */
export function normalise(text: string): string {
  return text.replace(/[\u0080-\uffff]/g, (character) => plainForms.get(character) ?? plainForm(character));
}

function plainForm(character: string): string {
  const normal = character.normalize("NFKC");
  const plain = normal.length > 1 ? character : (PLAIN_FORMS.find(([forms]) => forms.test(normal))?.[1] ?? normal);
  plainForms.set(character, plain);
  return plain;
}
