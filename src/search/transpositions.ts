import { ABSENT, PositionMap } from "./position-map.js";

const MOVES_LEFT = 0;

/** Remembers how deeply each position has been searched, so that another order of the same moves is not searched again. */
export class Transpositions {
  private readonly map: PositionMap;

  /** Once `room` bytes are full it learns no new positions, which costs time but never a solution. */
  constructor(
    keyLength: number,
    private readonly room: number,
  ) {
    this.map = new PositionMap(keyLength, 1);
  }

  get isFull(): boolean {
    return this.map.bytes >= this.room;
  }

  /** Notes a visit, and tells whether an earlier one had at least as many moves left. */
  isRepeat(key: Int32Array, movesLeft: number): boolean {
    const { map } = this;
    let entry = map.find(key);
    if (entry !== ABSENT && map.get(entry, MOVES_LEFT) >= movesLeft) return true;
    if (entry === ABSENT && !this.isFull) entry = map.add(key);
    if (entry !== ABSENT) map.set(entry, MOVES_LEFT, movesLeft);
    return false;
  }

  /** Takes back a visit that was not finished. One with fewer moves left is still a repeat: it came the long way. */
  reopen(key: Int32Array, movesLeft: number): void {
    const entry = this.map.find(key);
    if (entry !== ABSENT) this.map.set(entry, MOVES_LEFT, movesLeft - 1);
  }
}
