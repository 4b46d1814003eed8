import { useState } from "preact/hooks";

/** A choice that the browser remembers, where it allows a page to store anything. */
export function usePreference<T extends string>(
  name: string,
  choices: readonly T[],
  fallback: T,
): [T, (choice: T) => void] {
  const key = `knight-spirit.${name}`;
  const [chosen, setChosen] = useState(() =>
    withStorage((storage) => choices.find((choice) => choice === storage.getItem(key))),
  );
  function choose(choice: T): void {
    setChosen(choice);
    withStorage((storage) => storage.setItem(key, choice));
  }
  return [chosen ?? fallback, choose];
}

function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
