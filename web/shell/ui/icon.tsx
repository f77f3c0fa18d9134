import type { VNode } from "preact";
import { hrefOf } from "../puzzle-ref.ts";
import { site } from "../site.ts";

/** Strokes on a grid of 24. */
export const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "m15 5 5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  hint: "M9.5 20.5h5M9 17v-1.5c0-1.5-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 5-3 6.5V17z",
  share: "M12 15V3.5M8 7l4-4 4 4M8 11H5v9.5h14V11h-3",
  help: "M12 2.5a9.5 9.5 0 1 0 .01 0M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.8M12 16.9v.1",
  menu: "M4.5 7h15M4.5 12h15M4.5 17h15",
  plus: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6 6 18",
  check: "m5 12.5 4.5 4.5L19 7.5",
  back: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  play: "M7 4.5v15L19.5 12z",
  pause: "M8 5v14M16 5v14",
};

export function Icon({ path }: { path: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

/** The owner's icon, or two identical seeds. */
export function Logo(): VNode {
  return <img class="logo" src={hrefOf(site.icon ?? "/icon.svg")} alt="" width="32" height="32" />;
}
