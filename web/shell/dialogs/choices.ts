import type { JsonSchema } from "../../../worker/kit/parameters.ts";
import { t as shell } from "../locales/index.ts";
import { t } from "./locales/index.ts";

export interface SelectOption {
  /** As it stands in a link. The default is "", so that a link names only what differs. */
  readonly value: string;
  readonly label: string;
}

function valuesOf({ type, enum: names, default: usual, minimum = 0, maximum = 0 }: JsonSchema): unknown[] {
  // A switch that is unset is off.
  if (type === "boolean") return usual === undefined ? [true] : [false, true];
  return names ?? Array.from({ length: maximum - minimum + 1 }, (_, i) => minimum + i);
}

/** Every value that an option's schema allows, in the player's words. */
export function choicesOf(schema: JsonSchema, own: Readonly<Record<string, string>> = {}): SelectOption[] {
  const labels: Record<string, string> = { "": t.automatic, true: shell.yes, false: shell.no, ...own };
  const values = [...(schema.default === undefined ? [""] : []), ...valuesOf(schema).map(String)];
  return values.map((value) => ({
    value: value === String(schema.default) ? "" : value,
    label: labels[value] ?? value,
  }));
}
