import type { ComponentChildren, JSX } from "preact";

/** A large board, and a panel beside it. */
export function View({ board, children }: { board: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <>
      <div class="stage">{board}</div>
      <div class="panel">{children}</div>
    </>
  );
}
