import { appBuild } from "../../tsup.app.ts";

export default {
  ...appBuild({ index: "src/index.ts" }),
  dts: { entry: "src/index.ts", resolve: [/^@orecart\//] },
};
