import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { embedForVite } from "./packages/report/embed.ts";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  plugins: [embedForVite],
  resolve: {
    // The same mapping as `paths` in tsconfig.base.json.
    alias: [
      { find: /^@orecart\/(core|judge)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@orecart\/(core|judge|report)\/(.+)$/, replacement: `${packages}/$1/src/$2/index.ts` },
    ],
  },
  test: {
    include: ["{apps,packages}/*/test/**/*.test.ts"],
    // By default one core is left idle, which on two is half of the machine.
    maxWorkers: "100%",
    // Only a guard against hangs: no test measures time.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
