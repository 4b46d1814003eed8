import { mdiChevronLeft, mdiChevronRight, mdiPageFirst, mdiPause, mdiPlay } from "@mdi/js";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

export function Icon({ path }: { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface ButtonProps {
  label: string;
  onClick: () => void;
  icon?: string;
  /** Show the icon alone. */
  isCompact?: boolean;
  isPrimary?: boolean;
  isDisabled?: boolean;
}

/** When disabled it keeps the focus, so that someone who steps to the end with the keyboard is not thrown out. */
export function Button({ label, onClick, icon, isCompact, isPrimary, isDisabled }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={isCompact ? "button compact" : isPrimary ? "button primary" : "button"}
      aria-label={isCompact ? label : undefined}
      title={isCompact ? label : undefined}
      aria-disabled={isDisabled}
      onClick={() => isDisabled || onClick()}
    >
      {icon && <Icon path={icon} />}
      {!isCompact && label}
    </button>
  );
}

export function Switch({
  label,
  isOn,
  onChange,
}: {
  label: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}): JSX.Element {
  return (
    <label class="switch">
      <input type="checkbox" checked={isOn} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

interface ChoiceProps<T extends string> {
  legend: string;
  choices: readonly T[];
  chosen: T;
  onChoose: (choice: T) => void;
  labelOf: (choice: T) => string;
  pictureOf?: (choice: T) => ComponentChildren;
}

/** A row of radio buttons. */
export function Choice<T extends string>({
  legend,
  choices,
  chosen,
  onChoose,
  labelOf,
  pictureOf,
}: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice" aria-label={legend}>
      {choices.map((choice) => (
        <label key={choice} title={pictureOf && labelOf(choice)}>
          <input
            type="radio"
            name={name}
            aria-label={labelOf(choice)}
            checked={choice === chosen}
            onChange={() => onChoose(choice)}
          />
          {pictureOf ? pictureOf(choice) : labelOf(choice)}
        </label>
      ))}
    </fieldset>
  );
}

interface PlayerProps {
  at: number;
  length: number;
  onGo: (at: number) => void;
  isRunning: boolean;
  onRun: (isRunning: boolean) => void;
  labels: { first: string; back: string; run: string; pause: string; on: string; slider: string };
}

/** Buttons and a slider for going through a sequence. Going anywhere by hand pauses it. */
export function Player({ at, length, onGo, isRunning, onRun, labels }: PlayerProps): JSX.Element {
  function go(to: number): void {
    onRun(false);
    onGo(to);
  }
  return (
    <div class="player">
      <Button isCompact icon={mdiPageFirst} label={labels.first} isDisabled={at === 0} onClick={() => go(0)} />
      <Button isCompact icon={mdiChevronLeft} label={labels.back} isDisabled={at === 0} onClick={() => go(at - 1)} />
      <Button
        isCompact
        icon={isRunning ? mdiPause : mdiPlay}
        label={isRunning ? labels.pause : labels.run}
        isDisabled={at === length}
        onClick={() => onRun(!isRunning)}
      />
      <Button
        isCompact
        icon={mdiChevronRight}
        label={labels.on}
        isDisabled={at === length}
        onClick={() => go(at + 1)}
      />
      <input
        type="range"
        aria-label={labels.slider}
        min={0}
        max={length}
        value={at}
        disabled={length === 0}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
