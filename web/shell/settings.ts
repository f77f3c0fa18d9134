// What the menu lets a player choose for every game. The language is in language.ts.

import { effect, signal } from "@preact/signals";
import { askedFor, overrule } from "./embedded.ts";
import { preference } from "./store/preference.ts";
import { readItem, writeItem } from "./store/storage.ts";

export const showsClock = preference("clock", true);
export const playsSound = preference("sound", true);

export const THEMES = ["auto", "light", "dark"] as const;
type Theme = (typeof THEMES)[number];

const isTheme = (name?: string | null): name is Theme => THEMES.includes(name as Theme);

/** Setting it lasts for this visit. `chooseTheme` remembers it too. */
export const theme = signal<Theme>([askedFor("theme"), readItem("theme")].find(isTheme) ?? "auto");

export function chooseTheme(name: Theme): void {
  writeItem("theme", name);
  overrule("theme");
  theme.value = name;
}

export function watchTheme(): void {
  effect(() => {
    const root = document.documentElement;
    root.dataset.theme = theme.value;
    // The browser's own bar has a colour for each of the system's themes, in the order light, dark.
    document.querySelectorAll<HTMLMetaElement>("[name=theme-color]").forEach((meta, place) => {
      const own = THEMES[place + 1];
      meta.media = theme.value === "auto" ? `(prefers-color-scheme: ${own})` : theme.value === own ? "all" : "not all";
    });
  });
}
