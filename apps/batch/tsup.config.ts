import { appBuilds } from "../../tsup.app.ts";

// The published types must hold this class themselves, since its package is not installed with them.
const paths = { "@orecart/messages/run-error": ["../../packages/messages/src/run-error.ts"] };

export default appBuilds(
  { cli: ["commander"], "score.worker": [] },
  {
    entry: { index: "src/index.ts" },
    publicDir: true,
    dts: { entry: "src/index.ts", compilerOptions: { paths, noCheck: true } },
  },
);
