import { defineConfig } from "vitest/config";
import { embedForVite } from "./packages/loader/src/embed.ts";

export default defineConfig({
  plugins: [embedForVite],
  test: {
    include: ["{apps,packages}/*/test/**/*.test.ts"],
    // By default one core is left idle, which on two is half of the machine.
    maxWorkers: "100%",
    // Only a guard against hangs: no test measures time.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
