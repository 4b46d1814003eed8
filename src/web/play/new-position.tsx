import { mdiShuffleVariant } from "@mdi/js";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import * as words from "../../messages/page/play.js";
import type { Problem, Puzzle } from "../../puzzle/puzzle.js";
import { Button, Notice, Select } from "../controls.js";
import { DIFFICULTIES } from "../engine/difficulty.js";
import { useJob } from "../engine/use-job.js";
import { usePreference } from "../storage.js";
import { useWords } from "../use-words.js";

export function NewPosition({ puzzle, onOpen }: { puzzle: Puzzle; onOpen: (problem: Problem) => void }): JSX.Element {
  const say = useWords(words);
  const [difficulty, setDifficulty] = usePreference("difficulty", DIFFICULTIES, "medium");
  const [wantedFor, setWantedFor] = useState<Puzzle>();
  const { findings, ending, retry } = useJob("draw", wantedFor === puzzle ? { puzzle, difficulty } : undefined);
  const [start] = findings;

  useLayoutEffect(() => {
    if (!start) return;
    setWantedFor(undefined);
    onOpen({ puzzle, start });
  }, [start]);

  const isDrawing = wantedFor === puzzle && !ending;
  return (
    <>
      <div class="row">
        <Button
          icon={mdiShuffleVariant}
          label={isDrawing ? say.shuffling : say.newPosition}
          isDisabled={isDrawing}
          onClick={() => (ending ? retry() : setWantedFor(puzzle))}
        />
        <Select
          label={say.difficulty}
          choices={DIFFICULTIES}
          chosen={difficulty}
          onChoose={setDifficulty}
          labelOf={(name) => say.difficulties[name]}
        />
      </div>
      <Notice>{ending !== undefined && !start && say.noPosition}</Notice>
    </>
  );
}
