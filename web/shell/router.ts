import { signal } from "@preact/signals";
import { isEmbedded, withAsked } from "./embedded.ts";
import { hrefOf, linkAt, readLink } from "./puzzle-ref.ts";

/** Where the player navigated to. Each visit is a new object, and so a new screen, even at the same address. */
export const address = signal(new URL(location.href));

/** A frame keeps its address: its history is its host's, and a reload of `/daily` must find the new day. */
let addressInFrame = address.peek();

function setAddressBar(url: URL, method: "pushState" | "replaceState"): void {
  addressInFrame = url;
  try {
    if (!isEmbedded) history[method](null, "", url);
  } catch {
    // Safari refuses more than 100 changes in a few seconds, which a form that shows its link can make.
  }
}

export function navigate(link: string): void {
  const url = withAsked(hrefOf(link));
  // As in a browser, a link to where the player already is makes no new entry.
  setAddressBar(url, url.href === location.href ? "replaceState" : "pushState");
  address.value = url;
}

/** Visits the address again, without a new entry in the browser's history. */
export function reopen(): void {
  address.value = new URL(isEmbedded ? addressInFrame : location.href);
}

/** Corrects the address bar to the screen's own link, without a new visit. */
export const showLink = (link: string): void => setAddressBar(withAsked(hrefOf(link)), "replaceState");

/** A frame shows its game alone, so any other screen opens in a tab of its own. */
function leavesFrame(anchor: HTMLAnchorElement): boolean {
  const [here, there] = [location, anchor].map((url) => readLink(linkAt(url)));
  return isEmbedded && (there.game !== here.game || ![here.screen, ""].includes(there.screen));
}

/** Plain links work as navigation. One with a `target`, even "_self", is left to the browser. */
export function startRouter(): void {
  addEventListener("popstate", reopen);
  addEventListener("click", (event) => {
    const anchor = event.target instanceof Element && event.target.closest("a");
    const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (anchor && leavesFrame(anchor)) anchor.target = "_blank";
    if (!anchor || modified || event.defaultPrevented || anchor.target || anchor.origin !== location.origin) return;
    event.preventDefault();
    navigate(linkAt(anchor));
  });
}
