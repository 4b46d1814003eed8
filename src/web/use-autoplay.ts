import { useEffect, useState } from "preact/hooks";

/** While it is on, calls `step` a while after each change of `at`. It turns itself off when it cannot go on. */
export function useAutoplay(
  at: unknown,
  canGoOn: boolean,
  step: () => void,
  milliseconds: number,
): [boolean, (isOn: boolean) => void] {
  const [isOn, setOn] = useState(false);
  useEffect(() => {
    if (!canGoOn) setOn(false);
    if (!isOn || !canGoOn) return undefined;
    const timer = setTimeout(step, milliseconds);
    return () => clearTimeout(timer);
  }, [isOn, canGoOn, at]);
  return [isOn && canGoOn, setOn];
}
