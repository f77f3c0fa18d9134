import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { about } from "../../worker/kit/descriptions.ts";
import { excerpt } from "../../worker/kit/message.ts";
import * as z from "../../worker/kit/zod.ts";
import { defineCommand, UsageError } from "../command.ts";
import { t } from "../messages/index.ts";
import { remark } from "../output.ts";
import type { Files } from "../site/files.ts";

/** A folder beside the built commands, in dist. */
export const built = (name: "page" | "export"): string => fileURLToPath(new URL(`../../${name}`, import.meta.url));

export const config = about(z.optional(z.string()), "A JSON file with the site's name, address, games and dailies.");

/** The page's files by the link that asks for each. A request can reach these and no other file. */
function byLink(files: Files, typeOf: (file: string) => string | undefined): Map<string, Blob> {
  return new Map(
    [...files].flatMap(([link, content]) => {
      const blob = new Blob([content as BlobPart], { type: typeOf(link) ?? "text/plain" });
      return [link, link.replace(/index\.html$/, ""), link.replace(/\/index\.html$/, "")].map((one) => [one, blob]);
    }),
  );
}

const CAUSES: Readonly<Record<string, string>> = {
  EADDRINUSE: t.portInUse,
  EACCES: t.portForbidden,
  EADDRNOTAVAIL: t.foreignAddress,
};

export const serve = defineCommand({
  name: "serve",
  summary: "Serve the API and the page on plain Node",
  flags: {
    port: about(z.withDefault(z.range(0, 65_535), 8787), "The port to listen on; 0 takes a free one."),
    host: about(z.withDefault(z.string(), "127.0.0.1"), "The address to listen on; 0.0.0.0 lets other machines in."),
    config,
  },
  async run({ port, host, config: file }) {
    // To Node an empty host means every address.
    if (host.trim() === "") throw new UsageError(t.emptyHost);
    // The other commands start sooner without these.
    const [{ serverFor }, { getMimeType }, { readSiteFile }, { HEADERS, readFolder, prepareForServer }] =
      await Promise.all([
        import("../server.ts"),
        import("hono/utils/mime"),
        import("../site/description.ts"),
        import("../site/files.ts"),
      ]);
    const page = readFolder(built("page"));
    const site = file === undefined ? undefined : prepareForServer(page, readSiteFile(file));
    page.delete(HEADERS);
    const files = byLink(page, getMimeType);
    const server = serverFor(async (path) => {
      const file = files.get(path);
      return file ? new Response(file, { headers: { "content-type": file.type } }) : null;
    }, site);
    server.listen(port, host);
    await once(server, "listening").catch(({ code = "" }: NodeJS.ErrnoException) => {
      throw new UsageError(t.cannotListen(`${excerpt(host)}:${port}`, CAUSES[code] ?? code));
    });
    const { address, family, port: taken } = server.address() as AddressInfo;
    remark(
      t.servingAt(
        `http://${family === "IPv6" ? `[${address}]` : address}:${taken}${site?.path ? `${site.path}/` : ""}`,
      ),
    );
    await once(server, "close");
    return 0;
  },
});
