import { svelte } from "@sveltejs/vite-plugin-svelte";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const inBrowser = {
  fileParallelism: false,
  testTimeout: 180_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000 } },
};

export default defineConfig({
  root: fileURLToPath(new URL("..", import.meta.url)),
  test: {
    projects: [
      {
        plugins: [svelte({ configFile: false })],
        test: { name: "unit", include: ["{web/src,bench,examples,tests}/**/*.test.ts"] },
      },
      { test: { name: "e2e", include: ["web/e2e/**/*.test.ts"], ...inBrowser } },
      { test: { name: "pictures", include: ["web/e2e/pictures.ts"], ...inBrowser } },
    ],
  },
});
