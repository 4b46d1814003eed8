/** Numbers from 0 to below 1 for breaking ties: a linear congruential generator, cheap and the same in every run. */
export function noise(): () => number {
  let state = 1;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (state >>> 8) / 2 ** 24;
  };
}
