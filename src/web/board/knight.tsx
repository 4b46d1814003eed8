import { mdiChessKnight } from "@mdi/js";
import type { JSX } from "preact";
import { BLACK, type Kind, letterOf, WHITE } from "../../puzzle/position.js";

/** Neighbouring letters get hues that are far apart. */
const GOLDEN_ANGLE = 137.5;

/** Kinds beyond white and black carry their letter, so that colour alone never tells them apart. */
export function Knight({ kind }: { kind: Kind }): JSX.Element {
  const side = kind === WHITE ? "white" : kind === BLACK ? "black" : "other";
  return (
    <svg class={`knight ${side}`} viewBox="-2.5 -2.5 29 29" style={{ "--hue": kind * GOLDEN_ANGLE }} aria-hidden="true">
      <path d={mdiChessKnight} />
      {side === "other" && (
        <text x="13.6" y="16.8">
          {letterOf(kind)}
        </text>
      )}
    </svg>
  );
}
