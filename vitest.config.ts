import { defineConfig } from "vitest/config";
import { embedForVite } from "./packages/loader/src/embed.ts";

// Node reads these certificates at every start, which can triple its time, and no test makes a secure connection.
delete process.env.NODE_EXTRA_CA_CERTS;

const ALL = "{apps,packages,tools}/*/test/**/*.test.ts";
/** These drive a browser, race contenders or run many commands. `.ci/run` asks for them. */
const SLOW = process.env.ORECART_TEST_SLOW ? [] : ["**/*.slow.test.ts"];
/** Only a file that mocks a module needs a process of its own. */
const MOCKING = ["packages/core/test/dish/dish.test.ts"];

export default defineConfig({
  plugins: [embedForVite],
  test: {
    // By default one core is left idle, which on two is half of the machine.
    maxWorkers: "100%",
    // Only a guard against hangs: no test measures time.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Vite's wrapper makes a getter of every import, which slows hot loops. Built code needs no wrapper.
    server: { deps: { external: [/\/dist\//] } },
    projects: [
      {
        extends: true,
        test: { name: "shared", include: [ALL], exclude: [...MOCKING, ...SLOW], isolate: false },
      },
      { extends: true, test: { name: "mocking", include: MOCKING } },
    ],
  },
});
