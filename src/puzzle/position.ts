/** What stands on a square: `EMPTY`, or a kind of knight, numbered by its letter (A is 1). */
export type Kind = number;

/** The kind on each square of a board. */
export type Position = Uint8Array;

export const EMPTY: Kind = 0;
export const BLACK: Kind = 2;
export const WHITE: Kind = 23;
export const KIND_COUNT = 27;

export function letterOf(kind: Kind): string {
  return kind === EMPTY ? "." : String.fromCharCode(64 + kind);
}

export function kindOf(letter: string): Kind {
  return letter === "." ? EMPTY : letter.charCodeAt(0) - 64;
}

/** How many squares hold each kind, indexed by kind. */
export function countKinds(position: Position): number[] {
  const counts: number[] = new Array(KIND_COUNT).fill(0);
  for (const kind of position) counts[kind]++;
  return counts;
}

/** The kinds of knight that occur, in ascending order. */
export function kindsIn(position: Position): Kind[] {
  return [...new Set(position)].filter((kind) => kind !== EMPTY).sort((a, b) => a - b);
}

export function squaresWith(position: Position, kind: Kind): number[] {
  return [...position.keys()].filter((square) => position[square] === kind);
}

export function isSamePosition(a: Position, b: Position): boolean {
  for (let square = 0; square < a.length; square++) if (a[square] !== b[square]) return false;
  return true;
}

/** The position in which two kinds have changed places. */
export function exchangeKinds(position: Position, first: Kind, second: Kind): Position {
  return position.map((kind) => (kind === first ? second : kind === second ? first : kind));
}

/** The number of different rows that can be made of so many alike things of each sort. */
export function countOrders(counts: readonly number[]): bigint {
  let orders = 1n;
  let placed = 0n;
  for (const count of counts) {
    for (let i = 1n; i <= count; i++) orders = (orders * ++placed) / i;
  }
  return orders;
}
