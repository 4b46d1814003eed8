import { render } from "preact";
import { App } from "./app.js";
import { startEngine } from "./engine/engine.js";
import { serve } from "./engine/jobs.js";
import { keepFocus } from "./keep-focus.js";

// The worker runs this same script, so the file holds the library only once.
if (typeof document === "undefined") {
  addEventListener("message", ({ data }) => serve(data));
} else if (CSS.supports("container-type", "size")) {
  // That is the newest thing that the page needs. Without it, the message for older browsers stays.
  startEngine(document.currentScript?.textContent ?? "");
  keepFocus();
  render(<App />, document.getElementById("page") as HTMLElement);
}
