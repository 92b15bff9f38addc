// `npm start` and `npm run bench`: install and build if need be, then become the app.
import { fileURLToPath } from "node:url";
import { build } from "./pnpm.mjs";

if (build() !== 0) process.exit(2);

const cli = new URL(`../apps/${process.argv[2]}/dist/cli.js`, import.meta.url);
process.argv.splice(1, 2, fileURLToPath(cli));
// npm moved to the repository's root, but the user's paths start from where they typed.
process.chdir(process.env.INIT_CWD ?? ".");
await import(cli.href);
