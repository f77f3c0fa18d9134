import type { VNode } from "preact";
import { Icon } from "./icon.tsx";

interface ToolProps {
  /** A path for `<Icon>`. */
  icon: string;
  label: string;
  onClick(): void;
  disabled?: boolean;
  /** Given for a tool that is switched on and off. */
  pressed?: boolean;
  /** Show the icon alone. */
  bare?: boolean;
  class?: string;
  /** True for a tool that is meant to be pressed in quick succession. Otherwise a double tap counts once. */
  repeats?: boolean;
}

/** A button of a toolbar. When disabled it can still hold the focus, so keyboard users keep their position. */
export function Tool({ icon, label, onClick, disabled, pressed, bare, repeats, class: name = "" }: ToolProps): VNode {
  return (
    <button
      type="button"
      class={`tool ${bare ? "bare" : ""} ${name}`}
      title={bare ? label : undefined}
      aria-disabled={disabled}
      aria-pressed={pressed}
      data-repeats={repeats}
      onClick={() => disabled || onClick()}
    >
      <Icon path={icon} />
      <span class={bare ? "visually-hidden" : undefined}>{label}</span>
    </button>
  );
}
