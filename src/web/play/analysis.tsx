import type { JSX } from "preact";
import type { Choice } from "../../index.js";
import * as words from "../../messages/page/play.js";
import { Button } from "../controls.js";
import type { Job } from "../engine/engine.js";
import { useWords } from "../use-words.js";
import type { Known } from "./known.js";

interface ChoicesProps {
  choices: readonly Choice[];
  /** The distance before the move. */
  least: number | undefined;
  onMove: (move: string) => void;
  onPreview: (move: string | undefined) => void;
}

/** Every legal move with the distance that it leads to. The buttons outlast a move, so that the focus stays on them. */
export function Choices({ choices, least, onMove, onPreview }: ChoicesProps): JSX.Element {
  const say = useWords(words);
  const isBest = ({ distance = -1, free }: Choice): boolean => distance >= 0 && distance + (free ? 0 : 1) === least;
  return (
    <ul class="options" aria-label={say.legalMoves}>
      {choices.map(({ move, distance, free }, index) => (
        <li key={index}>
          <button
            type="button"
            class={isBest({ move, distance, free }) ? "button option nearer" : "button option"}
            title={distance === undefined ? undefined : say.leadsTo(move, distance)}
            onClick={() => onMove(move)}
            onPointerEnter={() => onPreview(move)}
            onPointerLeave={() => onPreview(undefined)}
          >
            {move} <b>{distance === -1 ? "∞" : (distance ?? "…")}</b>
          </button>
        </li>
      ))}
    </ul>
  );
}

interface StatusProps {
  job: Job<"analyse">;
  known: Known;
  onShow: (moves: readonly string[]) => void;
}

/** How a search that takes a while is going, or what was known when it stopped. */
export function SearchStatus({ job, known, onShow }: StatusProps): JSX.Element | null {
  const say = useWords(words);
  const ending = job.findings.at(-1)?.status === "stopped" ? "stopped" : job.ending;
  if (ending === "done") return null;
  const { lowerBound, upperBound, best } = known.distance === undefined ? known : ({} as Partial<Known>);
  return (
    <div class={ending ? "search" : "search running"}>
      <p role={ending ? "status" : undefined}>
        {ending ? say.endings[ending] : say.searching} {!!lowerBound && say.atLeast(lowerBound)}{" "}
        {best && say.bestSoFar(Number(upperBound))}
      </p>
      <div class="row">
        <Button label={ending ? say.retry : say.stop} onClick={ending ? job.retry : job.cancel} />
        {best && <Button label={say.showBest} onClick={() => onShow(best)} />}
      </div>
    </div>
  );
}
