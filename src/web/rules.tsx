import type { JSX } from "preact";
import * as words from "../messages/page/common.js";
import { RULE_NAMES, type RuleName } from "../puzzle/rules.js";
import { Select, Switch } from "./controls.js";
import type { Problem } from "./game.js";
import { useWords } from "./use-words.js";

/** At most one of these applies. */
const TURNS = ["any", "alternate", "white-first", "black-first"] as const;

export function RulesPicker({ problem, onChange }: { problem: Problem; onChange: (it: Problem) => void }): JSX.Element {
  const say = useWords(words);
  const { rules, goal } = problem;
  const turns = TURNS.filter((name) => name !== "any" && rules.includes(name)).pop() ?? "any";
  const hasTwoSides = /^[WB.#/]*$/.test(goal) && goal.includes("W") && goal.includes("B");
  const replace = (old: readonly string[], added?: string | false): void =>
    onChange({
      ...problem,
      rules: RULE_NAMES.filter((name) => (old.includes(name) ? name === added : rules.includes(name))),
    });
  return (
    <fieldset class="rules" aria-label={say.rules}>
      {(["plays", "unattacked"] as const).map((name) => (
        <Switch
          key={name}
          label={say.ruleNames[name]}
          isOn={rules.includes(name)}
          onChange={(isOn) => replace([name], isOn && name)}
        />
      ))}
      {(hasTwoSides || turns !== "any") && (
        <Select
          label={say.turns}
          choices={TURNS}
          chosen={turns}
          names={say.ruleNames}
          onChoose={(name) => replace(TURNS, name)}
        />
      )}
    </fieldset>
  );
}

/** The rules in words, unless they are the standard one. */
export function RulesNote({ rules }: { rules: readonly RuleName[] }): JSX.Element | null {
  const say = useWords(words);
  if (rules.length === 0) return null;
  return <p class="note">{say.paragraph(rules.map((name) => say.sentence(say.ruleNames[name])))}</p>;
}
