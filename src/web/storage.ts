import { useEffect, useState } from "preact/hooks";

// Browsers hold these names and values from earlier releases, so they never change their meaning.
const PREFIX = "knight-spirit.";

/** What the browser has refused to store. It at least outlasts a visit to another screen. */
const unsaved = new Map<string, string>();

/** What is stored now, by this tab or by any other. It is empty at first. */
export function load(name: string, area: "localStorage" | "sessionStorage" = "localStorage"): string {
  try {
    return unsaved.get(name) ?? window[area].getItem(PREFIX + name) ?? "";
  } catch {
    return "";
  }
}

export function save(name: string, text: string, area: "localStorage" | "sessionStorage" = "localStorage"): void {
  try {
    window[area].setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}

/** The user's work. No tab keeps a copy of its own, so none can put an old one in the place of a newer. */
export function useStored(name: string): [string, (text: string) => void] {
  const [, setChanges] = useState(0);
  const redraw = (): void => setChanges((changes) => changes + 1);
  useEffect(() => {
    addEventListener("storage", redraw);
    return () => removeEventListener("storage", redraw);
  }, []);
  function store(text: string): void {
    save(name, text);
    redraw();
  }
  return [load(name), store];
}

/** A setting. Another tab's choice applies only from the next visit. */
export function usePreference<T extends string>(
  name: string,
  choices: readonly T[],
  fallback: T,
): [T, (choice: T) => void] {
  const [chosen, setChosen] = useState(() => load(name));
  function choose(choice: T): void {
    save(name, choice);
    setChosen(choice);
  }
  return [choices.find((choice) => choice === chosen) ?? fallback, choose];
}

/** A setting that is off at first, with the words that are stored for it. */
export function useToggle(name: string, on: string, off: string): [boolean, (isOn: boolean) => void] {
  const [chosen, choose] = usePreference(name, [on, off], off);
  return [chosen === on, (isOn) => choose(isOn ? on : off)];
}
