import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { unstable_readConfig } from "wrangler";

test("with the manual's domain added, wrangler keeps workers.dev, and logs faults but no requests", () => {
  const folder = mkdtempSync(join(tmpdir(), "sameseed-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [routes] = readFileSync("docs/deploying.md", "utf8").match(/^routes = .*\n/m);
  const config = join(folder, "wrangler.toml");
  writeFileSync(config, routes + readFileSync("wrangler.toml", "utf8"));
  expect(unstable_readConfig({ config })).toMatchObject({
    routes: [{ custom_domain: true }],
    workers_dev: true,
    observability: { enabled: true, logs: { invocation_logs: false } },
  });
});
