import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { UsageError } from "../cli/command.ts";
import { readSiteFile } from "../cli/site/description.ts";
import { DOCUMENT, HEADERS, prepareForServer, readFolder } from "../cli/site/files.ts";
import type { Site } from "../worker/kit/site.ts";

/**
 * The arguments that make wrangler serve or deploy the site that a file describes, or none if there is no such file.
 * This writes the site's static assets, each at its address, to a folder beside the file.
 */
export function siteArguments(file = "sameseed.json"): string[] {
  if (!existsSync(file)) return [];
  const files = readFolder("dist/page");
  let site: Site;
  try {
    site = prepareForServer(files, readSiteFile(file));
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    console.error(error.message);
    process.exit(2);
  }
  const folder = join(dirname(file), ".wrangler/site");
  rmSync(folder, { recursive: true, force: true });
  for (const [link, content] of files) {
    // worker/index.ts reads the documents from the top of the folder, and Cloudflare its settings.
    const path = join(folder, link === HEADERS || link.endsWith(DOCUMENT) ? "" : decodeURI(site.path), link);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  return ["--assets", folder, "--define", `SITE:${JSON.stringify(site)}`];
}
