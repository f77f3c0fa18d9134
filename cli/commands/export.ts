import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { DEFAULT_SITE } from "../../worker/kit/site.ts";
import { defineCommand, UsageError } from "../command.ts";
import { t } from "../messages/index.ts";
import { remark } from "../output.ts";
import { built, config } from "./serve.ts";

/** Lists the files that an export wrote. The next one replaces those, and leaves any other, such as CNAME or .git. */
const LIST = ".sameseed-export";

function earlierExport(folder: string): string[] {
  if (!existsSync(folder) || readdirSync(folder).length === 0) return [];
  if (!existsSync(join(folder, LIST))) throw new UsageError(t.site.folderTaken(folder));
  const lines = readFileSync(join(folder, LIST), "utf8").split(/\r?\n/);
  return lines.filter((link) => /^(\/[\w.-]+)+$/.test(link) && posix.normalize(link) === link);
}

/** Removes a file, and the folders that this leaves empty. */
function remove(folder: string, link: string): void {
  rmSync(join(folder, link), { force: true });
  for (let parent = posix.dirname(link); parent !== "/"; parent = posix.dirname(parent)) {
    const path = join(folder, parent);
    if (existsSync(path) && readdirSync(path).length === 0) rmdirSync(path);
  }
}

function replaceExport(folder: string, files: ReadonlyMap<string, Buffer | string>): void {
  const earlier = earlierExport(folder);
  const foreign = [...files.keys()].find((link) => !earlier.includes(link) && existsSync(join(folder, link)));
  if (foreign) throw new UsageError(t.site.fileTaken(join(folder, foreign)));
  const write = (link: string, content: Buffer | string): void => {
    mkdirSync(dirname(join(folder, link)), { recursive: true });
    writeFileSync(join(folder, link), content);
  };
  // The list comes first, so that an export that is cut short can be replaced too.
  write(LIST, [...earlier, ...files.keys()].join("\n"));
  for (const [link, content] of files) write(link, content);
  for (const link of earlier) if (!files.has(link)) remove(folder, link);
  write(LIST, [...files.keys()].sort().join("\n"));
}

export const exportSite = defineCommand({
  name: "export",
  summary: "Write the site as static files, for any host",
  details: "It needs no API and no rewrite rule. FOLDER must be new, empty or an earlier export.",
  flags: { config },
  operand: "FOLDER",
  async run({ config: file }, folder) {
    if (!folder) throw new UsageError(t.site.nameAFolder);
    // The other commands start sooner without these.
    const [{ readSiteFile }, { readFolder }, { prepareExport }] = await Promise.all([
      import("../site/description.ts"),
      import("../site/files.ts"),
      import("../site/exported.ts"),
    ]);
    const siteFile = file === undefined ? { site: DEFAULT_SITE, origin: "" } : readSiteFile(file);
    const files = readFolder(built("page"));
    prepareExport(files, readFolder(built("export")), siteFile);
    try {
      replaceExport(folder, files);
    } catch (error) {
      throw error instanceof UsageError ? error : new UsageError(t.cannotWrite((error as Error).message));
    }
    remark(t.site.exported(files.size, folder, `${siteFile.origin}${siteFile.site.path}/`));
    return 0;
  },
});
