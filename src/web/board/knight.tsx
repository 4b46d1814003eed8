import { mdiChessKnight } from "@mdi/js";
import type { JSX } from "preact";

const SIDES: Readonly<Record<string, string>> = { W: "#ffffff", B: "#2a2f33" };
/** Neighbouring letters get hues that are far apart. */
const GOLDEN_ANGLE = 137.5;

export function colourOf(letter: string): string {
  return SIDES[letter] ?? `hsl(${(letter.charCodeAt(0) - 64) * GOLDEN_ANGLE} 65% 72%)`;
}

/** Kinds beyond white and black carry their letter, so that colour alone never tells them apart. */
export function Knight({ letter }: { letter: string }): JSX.Element {
  return (
    <svg class="knight" viewBox="-2.5 -2.5 29 29" aria-hidden="true">
      <path d={mdiChessKnight} fill={colourOf(letter)} />
      <text x="13.6" y="16.8">
        {!SIDES[letter] && letter}
      </text>
    </svg>
  );
}
