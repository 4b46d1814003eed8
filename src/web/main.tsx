import { render } from "preact";
import { App } from "./app.js";
import { startEngine } from "./engine/engine.js";
import { serve } from "./engine/jobs.js";

/** No radio button is among them, since the next arrow key would change its choice. */
const CONTROLS = 'button:not([tabindex="-1"]), input:enabled:not([type="radio"]), select';

// The worker runs this same script, so the file holds the library only once.
if (typeof document === "undefined") {
  addEventListener("message", ({ data }) => serve(data));
} else if (CSS.supports("container-type", "size")) {
  // That is the newest thing that the page needs. Without it, the message for older browsers stays.
  startEngine(document.currentScript?.textContent ?? "");
  keepFocus();
  render(<App />, document.getElementById("page") as HTMLElement);
}

/**
 * When the focused control is removed, a browser drops the focus, and the keyboard starts again from the top. This
 * hands it to the first control in the nearest part of the page that is still there.
 */
function keepFocus(): void {
  let ancestry: HTMLElement[] = [];
  addEventListener("focusin", (event) => {
    ancestry = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  new MutationObserver(() => {
    if (ancestry[0]?.isConnected || document.activeElement !== document.body) return;
    const part = ancestry.find((element) => element.isConnected && element.querySelector(CONTROLS));
    part?.querySelector<HTMLElement>(CONTROLS)?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
