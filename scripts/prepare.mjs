// `npm install git+…` needs a build. Under pnpm this runs on every install, where turbo builds instead.
import { build } from "./pnpm.mjs";

if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) process.exit(build() ?? 1);
