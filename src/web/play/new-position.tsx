import { mdiShuffleVariant } from "@mdi/js";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { DIFFICULTIES } from "../../library/difficulty.js";
import * as words from "../../messages/page/play.js";
import { Button, Notice, Select } from "../controls.js";
import { useJob } from "../engine/use-job.js";
import type { Problem } from "../game.js";
import { usePreference } from "../storage.js";
import { useWords } from "../use-words.js";

/** The button alone, and the whole control with its difficulty. */
export function useNewPosition(problem: Problem, onOpen: (problem: Problem) => void): JSX.Element[] {
  const say = useWords(words);
  const { goal, rules } = problem;
  const [difficulty, setDifficulty] = usePreference("difficulty", DIFFICULTIES, "medium");
  const [wantedFor, setWantedFor] = useState<string>();
  const [unproven, setUnproven] = useState<string>();
  const isWanted = wantedFor === goal + rules;
  const { findings, ending, retry } = useJob("draw", isWanted ? { goal, rules, difficulty } : undefined);
  const drawn = findings.at(0);

  useLayoutEffect(() => {
    if (!drawn) return;
    setWantedFor(undefined);
    setUnproven(drawn.mayBeHarder ? drawn.start + goal + rules : undefined);
    onOpen({ start: drawn.start, goal, rules });
  }, [drawn]);

  const isDrawing = isWanted && !ending;
  const button = (): JSX.Element => (
    <Button
      icon={mdiShuffleVariant}
      label={isDrawing ? say.shuffling : say.newPosition}
      onClick={!isDrawing && (ending ? retry : () => setWantedFor(goal + rules))}
    />
  );
  const control = (
    <>
      <div class="row">
        {button()}
        <Select
          label={say.difficulty}
          choices={DIFFICULTIES}
          names={say.difficulties}
          chosen={difficulty}
          onChoose={setDifficulty}
        />
      </div>
      <Notice>{ending && !drawn && say.noPosition}</Notice>
      {unproven === problem.start + goal + rules && <p class="note">{say.mayBeHarder}</p>}
    </>
  );
  return [button(), control];
}
