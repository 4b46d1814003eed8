import { mdiChevronLeft, mdiChevronRight, mdiPageFirst, mdiPause, mdiPlay } from "@mdi/js";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "./controls.js";

/** A way through a sequence, by hand or by the clock. */
interface Playback {
  at: number;
  length: number;
  /** Going anywhere by hand pauses it. */
  go(at: number): void;
  isRunning: boolean;
  setRunning(isRunning: boolean): void;
}

export function usePlayback(at: number, length: number, onGo: (at: number) => void, milliseconds: number): Playback {
  const [isOn, setRunning] = useState(false);
  const isRunning = isOn && at < length;
  useEffect(() => {
    if (isOn && !isRunning) setRunning(false);
    if (!isRunning) return undefined;
    const timer = setTimeout(() => onGo(at + 1), milliseconds);
    return () => clearTimeout(timer);
  }, [isOn, isRunning, at, length]);
  function go(to: number): void {
    setRunning(false);
    onGo(to);
  }
  return { at, length, go, isRunning, setRunning };
}

interface Props extends Playback {
  /** What the first button does, if not only to go to the beginning. */
  onRestart?: () => void;
  labels: Record<"first" | "back" | "run" | "pause" | "on" | "slider", string>;
}

export function Player({ at, length, go, isRunning, setRunning, onRestart, labels }: Props): JSX.Element {
  const button = (icon: string, label: string, isEnabled: boolean, onClick: () => void): JSX.Element => (
    <Button look="compact" icon={icon} label={label} onClick={isEnabled && onClick} />
  );
  return (
    <div class="player">
      {button(mdiPageFirst, labels.first, (onRestart ? length : at) > 0, onRestart ?? (() => go(0)))}
      {button(mdiChevronLeft, labels.back, at > 0, () => go(at - 1))}
      {button(isRunning ? mdiPause : mdiPlay, labels[isRunning ? "pause" : "run"], at < length, () =>
        setRunning(!isRunning),
      )}
      {button(mdiChevronRight, labels.on, at < length, () => go(at + 1))}
      <input
        type="range"
        aria-label={labels.slider}
        max={length}
        value={at}
        disabled={length === 0}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
