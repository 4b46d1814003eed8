import { mdiCheck, mdiChevronLeft, mdiChevronRight, mdiPageFirst, mdiPause, mdiPlay } from "@mdi/js";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import * as words from "../messages/page/common.js";
import { useWords } from "./use-words.js";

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
      {!isCompact && <span>{label}</span>}
    </button>
  );
}

const COPIED_MILLISECONDS = 2000;

/** Unlike `navigator.clipboard`, this also works over plain HTTP. Safari before 18.4 copies only what is selected. */
function copy(text: string): boolean {
  const source = Object.assign(document.createElement("pre"), { className: "unseen", textContent: text });
  source.oncopy = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  getSelection()?.selectAllChildren(document.body.appendChild(source));
  const isCopied = document.execCommand("copy");
  source.remove();
  return isCopied;
}

/** Without `text` it is disabled. */
export function CopyButton({ label, icon, text }: { label: string; icon: string; text?: () => string }): JSX.Element {
  const say = useWords(words);
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), COPIED_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [isCopied]);

  return (
    <span class="copy" aria-live="polite">
      <Button
        icon={isCopied ? mdiCheck : icon}
        label={isCopied ? say.copied : label}
        isDisabled={!text}
        onClick={() => text && setCopied(copy(text()))}
      />
    </span>
  );
}

interface TabsProps<T extends string> {
  label: string;
  tabs: readonly T[];
  current: T;
  labelOf: (tab: T) => string;
  onChoose: (tab: T) => void;
}

export function Tabs<T extends string>({ label, tabs, current, labelOf, onChoose }: TabsProps<T>): JSX.Element {
  return (
    <nav aria-label={label}>
      {tabs.map((tab) => (
        <button key={tab} type="button" aria-current={tab === current} onClick={() => tab === current || onChoose(tab)}>
          {labelOf(tab)}
        </button>
      ))}
    </nav>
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
  label: string;
  choices: readonly T[];
  chosen: T;
  onChoose: (choice: T) => void;
  labelOf: (choice: T) => string;
}

/** A row of radio buttons. */
export function Choice<T extends string>({
  label,
  choices,
  chosen,
  onChoose,
  labelOf,
  pictureOf,
}: ChoiceProps<T> & { pictureOf?: (choice: T) => ComponentChildren }): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice} class={choice === chosen ? "chosen" : ""}>
          <input type="radio" name={name} checked={choice === chosen} onChange={() => onChoose(choice)} />
          {pictureOf?.(choice)}
          {labelOf(choice)}
        </label>
      ))}
    </fieldset>
  );
}

export function Select<T extends string>({ label, choices, chosen, onChoose, labelOf }: ChoiceProps<T>): JSX.Element {
  return (
    <select
      aria-label={label}
      title={label}
      value={chosen}
      onChange={(event) => onChoose(event.currentTarget.value as T)}
    >
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {labelOf(choice)}
        </option>
      ))}
    </select>
  );
}

interface TextFieldProps {
  label: string;
  text: string;
  /** Without it the text can only be read. */
  onInput?: (text: string) => void;
  rows: number;
  placeholder?: string;
  isFaulty?: boolean;
}

export function TextField({ label, text, onInput, rows, placeholder, isFaulty }: TextFieldProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <textarea
        rows={rows}
        spellcheck={false}
        autocapitalize="off"
        placeholder={placeholder}
        value={text}
        aria-invalid={isFaulty}
        readOnly={!onInput}
        onInput={(event) => onInput?.(event.currentTarget.value)}
      />
    </label>
  );
}

/** Says what is wrong, if anything is. It is always there, because a screen reader only announces changes. */
export function Notice({ children }: { children: string | false | undefined }): JSX.Element {
  return (
    <p class="notice" role="status">
      {children}
    </p>
  );
}

interface PlayerProps {
  at: number;
  length: number;
  onGo: (at: number) => void;
  isRunning: boolean;
  onRun: (isRunning: boolean) => void;
  /** What the first button does, if not only to go to the beginning. */
  onRestart?: () => void;
  labels: { first: string; back: string; run: string; pause: string; on: string; slider: string };
}

/** Buttons and a slider for going through a sequence. Going anywhere by hand pauses it. */
export function Player({ at, length, onGo, isRunning, onRun, onRestart, labels }: PlayerProps): JSX.Element {
  function go(to: number): void {
    onRun(false);
    onGo(to);
  }
  return (
    <div class="player">
      <Button
        isCompact
        icon={mdiPageFirst}
        label={labels.first}
        isDisabled={onRestart ? length === 0 : at === 0}
        onClick={onRestart ?? (() => go(0))}
      />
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
