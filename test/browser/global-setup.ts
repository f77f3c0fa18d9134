import { chromiumPath } from "../../scripts/chromium.ts";
import { installWebKit } from "../../scripts/webkit.ts";
import { serveWithWrangler } from "../../scripts/wrangler.ts";

export default async function setup(project) {
  // Any install happens here, once, and not in several test files at a time.
  chromiumPath();
  installWebKit();
  const { origin, stop } = await serveWithWrangler();
  project.provide("origin", origin);
  return stop;
}
