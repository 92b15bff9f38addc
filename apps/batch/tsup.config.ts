import { rmSync } from "node:fs";
import { appBuild } from "../../tsup.app.ts";
import { quickStart } from "../../tsup.start.ts";

// The published types must hold this class themselves, since its package is not installed with them.
const paths = { "@orecart/messages/run-error": ["../../packages/messages/src/run-error.ts"] };

const { entry, ...shared } = { ...appBuild({ index: "src/index.ts" }), clean: false };
const { cli, "score.worker": worker, ...others } = entry as Record<string, string>;

// The three builds run at once, so none of them may clean up.
rmSync("dist", { recursive: true, force: true });

export default [
  {
    ...shared,
    entry: others,
    publicDir: true,
    dts: { entry: "src/index.ts", compilerOptions: { paths, noCheck: true } },
  },
  { ...shared, ...quickStart("cli", cli, ["commander"]) },
  { ...shared, ...quickStart("score.worker", worker) },
];
