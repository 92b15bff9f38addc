import { appBuilds } from "../../tsup.app.ts";

// The published types must hold what they use of these modules, whose packages are not installed with them.
const paths = {
  "@orecart/messages/run-error": ["../../packages/messages/src/run-error.ts"],
  "@orecart/messages/options": ["../../packages/messages/src/options.ts"],
};

export default appBuilds({
  entry: { index: "src/index.ts" },
  publicDir: "../../packages/pipeline/public",
  dts: { entry: "src/index.ts", compilerOptions: { paths, noCheck: true } },
});
