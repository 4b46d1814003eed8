import { ClassicBoards } from "./classic-boards.js";
import { InputError, tryReading } from "./faults.js";
import { blank } from "./labels.js";

const MAX_TITLE_LINES = 20;
const MAX_TITLE_LENGTH = 1000;
const PIECE_LENGTH = 100;
/** The lead in good boards that settles a doubt. One board can be good by chance in the wrong reading. */
const CONVINCING_LEAD = 3;
/** More than the boards of any count that looks like a row. */
const MAX_DOUBTFUL_TEXT = 4_000_000;

export interface Opening {
  /** The number of boards, if the input has one. */
  count: number | undefined;
  /** Whether the count is all that its line holds. */
  standsAlone: boolean;
  /** The input so far, with spaces in place of titles and the count. */
  text: string;
}

interface Doubt {
  /** What holds if the number is the count. */
  opening: Opening;
  asCount: Reading;
  asRow: Reading;
  /** Decides a tie. */
  looksLikeRow: boolean;
}

/**
 * Finds the count at the top of a judge's input, below any titles.
 * A number such as 10110 may also be the first row of an input without a count. Then both readings are tried on what
 * follows, until one has clearly more good boards.
 */
export class CountFinder {
  private blanked = "";
  private text = "";
  private titles = 0;
  private doubt?: Doubt;

  /** Nobody types ten thousand boards, so when the input `isTyped` the first good board decides. */
  constructor(private readonly isTyped: boolean) {}

  /** Takes more text, and returns the opening as soon as it is clear. */
  push(text: string, isLast: boolean): Opening | undefined {
    this.text += text;
    if (this.doubt) {
      this.doubt.opening.text += text;
      return this.weigh(this.doubt, text, text, isLast);
    }

    const line = this.skipTitles(isLast);
    if (line === undefined) return undefined;
    const [, before, digits, after] = /^([\s"'`[(]*)([\d０-９]+)((?:[\s,;，；"'`\])].*)?)$/s.exec(line) ?? [];
    const number = digits?.normalize("NFKC");
    if (!number || /^[012]{24,}$/.test(number)) return this.withoutCount();

    const standsAlone = !/[\d０-９*a-z]/i.test(after);
    // A row on the count's own line begins after one space, which a slash makes plain.
    const rest = blank(before + digits) + this.text.slice(before.length + digits.length).replace(/^ /, "/");
    const opening = { count: Number(number), standsAlone, text: this.blanked + rest };
    if (!/^[012]{1,5}$/.test(number) || (standsAlone && number.length < 4)) return opening;

    const looksLikeRow = line.replace(/[^\d０-９*]/g, "").length <= 5 && !/^[12]000+$/.test(number);
    this.doubt = { opening, asCount: new Reading(), asRow: new Reading(), looksLikeRow };
    return this.weigh(this.doubt, rest, this.text, isLast);
  }

  /** The first line that holds a count or a row, once it is complete. */
  private skipTitles(isLast: boolean): string | undefined {
    for (;;) {
      const [whole, blankLines, line, lineEnd] = /^((?:[\s\u200b]*[\r\n])?)([^\r\n]*)([\r\n]?)/.exec(this.text) ?? [""];
      const isComplete = lineEnd !== "" || isLast || line.length > MAX_TITLE_LENGTH;
      const isSkipped = isComplete && line !== "" && line.length <= MAX_TITLE_LENGTH && isTitle(line);
      const skipped = isSkipped ? whole : blankLines;
      this.blanked += blank(skipped);
      this.text = this.text.slice(skipped.length);
      if (this.blanked.length > MAX_DOUBTFUL_TEXT || (isSkipped && ++this.titles > MAX_TITLE_LINES)) {
        throw new InputError({ code: "endless" }, { line: this.blanked.split("\n").length });
      }
      if (!isSkipped) return isComplete ? line : undefined;
    }
  }

  /** The two texts are the same but for the count. They are tried in small pieces, since a few boards mostly decide. */
  private weigh(doubt: Doubt, asCountText: string, asRowText: string, isLast: boolean): Opening | undefined {
    for (let start = 0; ; start += PIECE_LENGTH) {
      const end = start + PIECE_LENGTH;
      const isLastPiece = end >= asRowText.length;
      const countGoesOn = doubt.asCount.push(asCountText.slice(start, end), isLast && isLastPiece);
      const rowGoesOn = doubt.asRow.push(asRowText.slice(start, end), isLast && isLastPiece);
      const opening = this.decide(doubt, countGoesOn && rowGoesOn);
      if (opening || isLastPiece) return opening;
    }
  }

  private decide({ opening, asCount, asRow, looksLikeRow }: Doubt, goesOn: boolean): Opening | undefined {
    let lead = asCount.good - asRow.good;
    if (Math.abs(lead) < (this.isTyped ? 1 : CONVINCING_LEAD)) {
      const isOverdue = asRow.good > (opening.count ?? 0) + 1 || asRow.faults + asCount.faults >= 2 * CONVINCING_LEAD;
      if (goesOn && !isOverdue && this.text.length < MAX_DOUBTFUL_TEXT) return undefined;
      lead += asRow.faults - asCount.faults;
      if (asRow.good > (opening.count ?? 0) + 1 && asRow.faults === 0) lead = -1;
    }
    return lead > 0 || (lead === 0 && !looksLikeRow) ? opening : this.withoutCount();
  }

  private withoutCount(): Opening {
    return { count: undefined, standsAlone: false, text: this.blanked + this.text };
  }
}

/** Scores one way of reading the input. */
class Reading {
  good = 0;
  faults = 0;
  private readonly boards = new ClassicBoards({ onBoard: () => this.good++, onFault: () => this.faults++ });

  /** Returns whether more text could change the score. */
  push(text: string, isLast: boolean): boolean {
    const error = tryReading(() => {
      this.boards.push(text);
      if (isLast) this.boards.end();
    });
    return !error && !isLast;
  }
}

/** A line of words or of ornaments. A row with a few wrong characters is no title, and neither is a line with a row in it. */
function isTitle(line: string): boolean {
  if (/^[\s\d*]*$/.test(line)) return line.trim() === "";
  const normal = line.normalize("NFKC").trim();
  if (/[01*]{5}|\0/.test(normal) || /^(?=.{4,6}$).*[01*].*[01*]/.test(normal)) return false;
  const hasWords = /^(#|\/\/)|[ac-vx-z\u3400-\u9fff\ufffd].*[ac-vx-z\u3400-\u9fff\ufffd]/i.test(normal);
  return hasWords || /^[-=+`,;"\s]*$/.test(normal);
}
