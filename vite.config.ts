import preact from "@preact/preset-vite";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { preloads, scriptPreloads } from "./scripts/preloads.ts";
import { BROWSERS, liveApi, smallPreload, staticHeaders, withoutPng } from "./scripts/vite-plugins.ts";

export default defineConfig(({ mode }) =>
  // The API reference is built apart, so that none of it can end up in the page or in its offline cache.
  mode === "docs"
    ? {
        root: "web/docs",
        base: "/docs/",
        publicDir: false,
        build: {
          outDir: "../../dist/page/docs",
          emptyOutDir: true,
          chunkSizeWarningLimit: 2000,
          rolldownOptions: { checks: { pluginTimings: false } },
        },
      }
    : {
        root: "web",
        // A script finds the others beside itself, so a site under a path has only its document to rewrite.
        experimental: {
          renderBuiltUrl: (file, { hostType }) => (hostType === "html" ? `/${file}` : { relative: true }),
        },
        server: { host: "127.0.0.1", port: Number(process.env.PORT ?? 8787) },
        build: {
          outDir: "../dist/page",
          emptyOutDir: true,
          target: BROWSERS,
          // The Content-Security-Policy allows no data URL.
          assetsInlineLimit: 0,
          rolldownOptions: {
            checks: { pluginTimings: false },
            // What the first screen needs goes in one file, which compresses better than many.
            output: {
              // The first file lists the names of all the others, so short names make it smaller.
              chunkFileNames: "assets/[hash:7].js",
              assetFileNames: "assets/[hash:6][extname]",
              // Each group takes what its modules import, unless an earlier group has it.
              codeSplitting: {
                groups: [
                  { name: "shell", tags: ["$initial"] },
                  { name: "tilelink", test: /web.games.tilelink.game\.tsx/ },
                  { name: "cards", test: /cards.(hand|next-play|judge|notation)\.ts/ },
                  { name: "doudizhu", test: /web.games.doudizhu.game\.tsx/ },
                ],
              },
            },
          },
        },
        plugins: [
          preact({ reactAliasesEnabled: false }),
          staticHeaders(),
          preloads(),
          scriptPreloads(),
          smallPreload(),
          liveApi(),
          VitePWA({
            strategies: "injectManifest",
            srcDir: "offline",
            filename: "service-worker.ts",
            injectRegister: false,
            manifest: false,
            injectManifest: {
              rollupFormat: "iife",
              buildPlugins: { vite: [withoutPng()] },
              globPatterns: ["offline.html", "*.{svg,webmanifest}", "floor.js", "assets/*"],
            },
          }),
        ],
      },
);
