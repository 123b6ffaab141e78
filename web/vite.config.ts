import { svelte } from "@sveltejs/vite-plugin-svelte";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";

/** Vite lists the licences of bundled scripts, but not of the font files that the styles name. */
const fontLicence: Plugin = {
  name: "font-licence",
  generateBundle() {
    const licence = new URL("../node_modules/@fontsource/andika/LICENSE", import.meta.url);
    this.emitFile({ type: "asset", fileName: "licence-andika.txt", source: readFileSync(licence) });
  },
};

export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  cacheDir: "../node_modules/.vite",
  plugins: [
    svelte({
      configFile: false,
      compilerOptions: {
        discloseVersion: false,
        // The default hashes the file's path, which differs between machines.
        cssHash: ({ hash, css }) => `s${hash(css)}`,
      },
    }),
    fontLicence,
  ],
  build: {
    target: ["es2022", "safari15", "chrome100", "firefox100"],
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    license: { fileName: "licences.txt" },
    rolldownOptions: {
      // Fixed names keep the committed bundle's history small; the server revalidates by ETag.
      output: {
        entryFileNames: "assets/[name].js",
        chunkFileNames: "assets/[name].js",
        assetFileNames: "assets/[name][extname]",
        codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
      },
    },
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8080", ws: true } } },
});
