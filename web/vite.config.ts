import { fileURLToPath } from "node:url";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

const fromHere = (path: string): string =>
  fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: fromHere("."),
  base: "./",
  plugins: [svelte()],
  resolve: {
    // Together these are half of peerjs's download.
    alias: {
      "webrtc-adapter": fromHere("slim/webrtc-adapter.ts"),
      "@msgpack/msgpack": fromHere("slim/msgpack.ts"),
    },
  },
  build: {
    outDir: fromHere("../dist/web"),
    emptyOutDir: true,
    // The host's Content-Security-Policy allows files of its own origin, not data: URLs.
    assetsInlineLimit: 0,
    // The band list with its transliteration tables, which only a hosting tab loads.
    chunkSizeWarningLimit: 800,
    rolldownOptions: { checks: { bundlerTimings: false } },
    modulePreload: { polyfill: false },
  },
});
