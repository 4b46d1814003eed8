import { mdiCheck } from "@mdi/js";
import type { ComponentChildren, JSX, TextareaHTMLAttributes } from "preact";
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
  /** With nothing to do it is disabled, but keeps the focus, so that stepping to the end throws no one out. */
  onClick: (() => void) | false | undefined;
  icon?: string;
  /** A compact one shows its icon alone. */
  look?: "compact" | "primary";
  isPressed?: boolean;
  lang?: string;
}

export function Button({ label, onClick, icon, look, isPressed, lang }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={look ? `button ${look}` : "button"}
      lang={lang}
      title={look === "compact" ? label : undefined}
      aria-pressed={isPressed}
      aria-disabled={!onClick}
      onClick={onClick || undefined}
    >
      {icon && <Icon path={icon} />}
      <span class={look === "compact" ? "unseen" : undefined}>{label}</span>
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
  const face = isCopied ? { icon: mdiCheck, label: say.copied } : { icon, label };
  return (
    <span class="copy" aria-live="polite">
      <Button {...face} onClick={text && (() => setCopied(copy(text())))} />
    </span>
  );
}

/** One of several. `names` has the words for each. */
interface ChoiceProps<T extends string> {
  label: string;
  choices: readonly T[];
  names: Readonly<Record<T, ComponentChildren>>;
  chosen: T;
  onChoose: (choice: T) => void;
}

export function Tabs<T extends string>({ label, choices, names, chosen, onChoose }: ChoiceProps<T>): JSX.Element {
  return (
    <nav aria-label={label}>
      {choices.map((tab) => (
        <button key={tab} type="button" aria-current={tab === chosen} onClick={() => tab === chosen || onChoose(tab)}>
          {names[tab]}
        </button>
      ))}
    </nav>
  );
}

export function Radios<T extends string>({ label, choices, names, chosen, onChoose }: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice} class={choice === chosen ? "chosen" : ""}>
          <input type="radio" name={name} checked={choice === chosen} onChange={() => onChoose(choice)} />
          {names[choice]}
        </label>
      ))}
    </fieldset>
  );
}

export function Select<T extends string>({ label, choices, names, chosen, onChoose }: ChoiceProps<T>): JSX.Element {
  return (
    <select aria-label={label} title={label} value={chosen} onChange={(it) => onChoose(it.currentTarget.value as T)}>
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {names[choice]}
        </option>
      ))}
    </select>
  );
}

export function Switch(props: { label: string; isOn: boolean; onChange: (isOn: boolean) => void }): JSX.Element {
  return (
    <label class="switch">
      <input type="checkbox" checked={props.isOn} onChange={(event) => props.onChange(event.currentTarget.checked)} />
      {props.label}
    </label>
  );
}

interface TextFieldProps extends TextareaHTMLAttributes<HTMLTextAreaElement> {
  label: string;
  /** Without it the text can only be read. */
  onText?: (text: string) => void;
}

export function TextField({ label, onText, ...attributes }: TextFieldProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <textarea
        spellcheck={false}
        autocapitalize="off"
        wrap="off"
        readOnly={!onText}
        onInput={(event) => onText?.(event.currentTarget.value)}
        {...attributes}
      />
    </label>
  );
}

/** Says what is wrong, if anything is. It is always there, because a screen reader only announces changes. */
export function Notice({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="notice" role="status">
      {children}
    </p>
  );
}

/** Moves in a row. No line breaks inside one. */
export function Moves({ moves }: { moves: readonly string[] }): JSX.Element[] {
  return moves.map((move, index) => <code key={index}>{move} </code>);
}
