export function milliseconds(value: number): string {
  return value >= 1000 ? `${(value / 1000).toFixed(2)} s` : `${value.toFixed(value < 10 ? 1 : 0)} ms`;
}

export function row(work: string, measured: string, target = "", isMet?: boolean): void {
  console.log(`| ${work} | ${measured} | ${target}${isMet === undefined ? "" : isMet ? ": met" : ": **missed**"} |`);
}

/** `target` is the least speed-up that is wanted. Below 1, it is told as a slow-down that is allowed. */
export function versus(work: string, ours: number, rival: string, theirs: number, target?: number): void {
  const ratio = (speedUp: number): string =>
    speedUp >= 1 ? `${+speedUp.toFixed(1)}× faster` : `${+(1 / speedUp).toFixed(2)}× the time`;
  const measured = `${milliseconds(ours)}; ${rival} ${milliseconds(theirs)}; ${ratio(theirs / ours)}`;
  if (target === undefined) row(work, measured);
  else row(work, measured, target === 1 ? "no slower" : ratio(target), theirs / ours >= target);
}

export function within(
  work: string,
  value: number,
  most: number,
  unit: (value: number) => string = milliseconds,
): void {
  row(work, unit(value), `at most ${unit(most)}`, value <= most);
}

export function megabytes(value: number): string {
  return `${Math.round(value)} MB`;
}
