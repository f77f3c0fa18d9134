import { signal } from "@preact/signals";

/** Where the player navigated to. Each visit is a new object, and so a new screen, even at the same address. */
export const address = signal(new URL(location.href));

export function navigate(link: string): void {
  // As in a browser, a link to where the player already is makes no new entry.
  history[new URL(link, location.href).href === location.href ? "replaceState" : "pushState"](null, "", link);
  address.value = new URL(location.href);
}

/** Corrects the address bar to the screen's own link, without a new visit. */
export function showLink(link: string): void {
  history.replaceState(null, "", link);
}

/** Plain links work as navigation. One with a `target`, even "_self", is left to the browser. */
export function startRouter(): void {
  addEventListener("popstate", () => {
    address.value = new URL(location.href);
  });
  addEventListener("click", (event) => {
    const anchor = event.target instanceof Element && event.target.closest("a");
    const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!anchor || modified || event.defaultPrevented || anchor.target || anchor.origin !== location.origin) return;
    event.preventDefault();
    navigate(anchor.href);
  });
}
