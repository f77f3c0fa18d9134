import { DEFAULT_SITE, type Site } from "../../worker/kit/site.ts";

/** This site's name, path, games and dailies. Its document has them if its owner wrote a site file. */
export const site: Site =
  JSON.parse(globalThis.document?.getElementById("site")?.textContent ?? "null") ?? DEFAULT_SITE;
