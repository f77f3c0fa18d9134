import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";
import { OFFLINE } from "./scripts/wrangler.ts";

Object.assign(process.env, OFFLINE);

/** The golden vectors run in Node and in workerd from here, and in Chromium from a browser test. */
const GOLDEN = "test/golden/*.test.ts";
/** The folders of test/ that run in Node on what `npm run build` makes. A new folder holds unit tests. */
const BUILT = "cli,docs,package,start";

export default defineConfig({
  test: {
    // The default leaves one core idle, which on a small machine is half of them.
    maxWorkers: "100%",
    testTimeout: 180_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: [`test/{${BUILT},browser,workerd}/**`],
          setupFiles: "test/setup.ts",
        },
      },
      {
        extends: true,
        test: { name: "built", include: [`test/{${BUILT}}/**/*.test.ts`], setupFiles: "test/setup.ts" },
      },
      {
        extends: true,
        plugins: [cloudflareTest({ wrangler: { configPath: "wrangler.toml" } })],
        test: { name: "workerd", include: ["test/workerd/**/*.test.ts", GOLDEN] },
      },
      {
        extends: true,
        test: { name: "browser", include: ["test/browser/**/*.test.ts"], globalSetup: "test/browser/global-setup.ts" },
      },
    ],
  },
});
