import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { about } from "../../worker/kit/descriptions.ts";
import { excerpt } from "../../worker/kit/message.ts";
import * as z from "../../worker/kit/zod.ts";
import { defineCommand, UsageError } from "../command.ts";
import { t } from "../messages/index.ts";
import { remark } from "../output.ts";

/** Beside the built commands, in dist. */
const PAGE = fileURLToPath(new URL("../../page", import.meta.url));
/** Settings for Cloudflare, and no part of the page. Other names may start with "_" too, since a hash can. */
const HEADERS_FILE = join(PAGE, "_headers");

/** The page's files by the path that asks for each. A request can reach these and no other file. */
function readPage(typeOf: (file: string) => string | undefined): Map<string, Blob> {
  if (!existsSync(PAGE)) throw new UsageError(t.notBuilt);
  const files = readdirSync(PAGE, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((file) => file !== HEADERS_FILE);
  const pathsOf = (file: string): string[] => {
    const path = `/${relative(PAGE, file).replaceAll(sep, "/")}`;
    return [path, path.replace(/index\.html$/, ""), path.replace(/\/index\.html$/, "")];
  };
  return new Map(
    files.flatMap((file) => {
      const content = new Blob([readFileSync(file)], { type: typeOf(file) ?? "text/plain" });
      return pathsOf(file).map((path) => [path, content]);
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
  },
  async run({ port, host }) {
    // To Node an empty host means every address.
    if (host.trim() === "") throw new UsageError(t.emptyHost);
    // The other commands start sooner without these.
    const [{ serverFor }, { getMimeType }] = await Promise.all([import("../server.ts"), import("hono/utils/mime")]);
    const files = readPage(getMimeType);
    const server = serverFor(async (path) => {
      const file = files.get(path);
      return file ? new Response(file, { headers: { "content-type": file.type } }) : null;
    });
    server.listen(port, host);
    await once(server, "listening").catch(({ code = "" }: NodeJS.ErrnoException) => {
      throw new UsageError(t.cannotListen(`${excerpt(host)}:${port}`, CAUSES[code] ?? code));
    });
    const { address, family, port: taken } = server.address() as AddressInfo;
    remark(t.servingAt(`http://${family === "IPv6" ? `[${address}]` : address}:${taken}`));
    await once(server, "close");
    return 0;
  },
});
