import { signal } from "@preact/signals";
import { withMessages } from "../../shell/language.ts";

/** What the first move does not need, once it has loaded. */
export const later = signal<typeof import("./later-parts.ts") | null>(null);

/** If this fails, the game goes on: hints come in the API's own words, and the result shows without its sheet. */
export async function loadLater(): Promise<void> {
  later.value = await withMessages(import("./later-parts.ts")).catch(() => null);
}
