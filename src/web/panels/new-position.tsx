import { mdiShuffleVariant } from "@mdi/js";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Problem, Puzzle } from "../../puzzle/puzzle.js";
import { Button } from "../controls.js";
import { Engine } from "../engine/engine.js";
import { DIFFICULTIES, type Difficulty } from "../engine/jobs.js";
import { useJob } from "../engine/use-job.js";
import { useText } from "../text/use-text.js";

const engine = new Engine();

export function NewPosition({
  puzzle,
  onProblem,
}: {
  puzzle: Puzzle;
  onProblem: (problem: Problem) => void;
}): JSX.Element {
  const text = useText();
  const [difficulty, setDifficulty] = useState<Difficulty>("medium");
  const [isWanted, setWanted] = useState(false);
  const { findings, ending } = useJob(
    engine,
    "scramble",
    isWanted ? { puzzle, position: puzzle.goal, difficulty } : undefined,
  );

  useEffect(() => {
    if (findings.start) onProblem({ puzzle, start: findings.start });
    if (findings.start || ending) setWanted(false);
  }, [findings.start, ending]);

  return (
    <div class="row">
      <Button
        icon={mdiShuffleVariant}
        label={isWanted ? text.shuffling : text.newPosition}
        isDisabled={isWanted}
        onClick={() => setWanted(true)}
      />
      <select
        aria-label={text.difficulty}
        value={difficulty}
        onChange={(event) => setDifficulty(event.currentTarget.value as Difficulty)}
      >
        {DIFFICULTIES.map((name) => (
          <option key={name} value={name}>
            {text.difficulties[name]}
          </option>
        ))}
      </select>
    </div>
  );
}
