import type { ComponentChildren, VNode } from "preact";

interface LayoutProps {
  class: string;
  /** It gets the room that the children leave, as a size container: 100cqw by 100cqh. */
  board: ComponentChildren;
  /** The board's width over its height. It keeps the controls near the board on a large screen. */
  ratio?: number;
  /** Keeps the children under the board on a large screen. */
  stacked?: boolean;
  /** `<Controls>`, and whatever goes with them. */
  children: ComponentChildren;
}

/** Fits a board and its controls on one screen: the controls go under the board, or beside it in a wide window. */
export function Layout({ class: name, board, ratio = 1, stacked, children }: LayoutProps): VNode {
  return (
    <div class={`layout ${stacked ? "stacked" : ""} ${name}`} style={{ "--ratio": ratio }}>
      <div class="stage tinted">{board}</div>
      <div class="side">{children}</div>
    </div>
  );
}
