#!/usr/bin/env node
// A worker takes as long to load as the command does, so `score` starts one before it loads anything else.
import { startWorkerEarly } from "./score/early-worker.ts";

if (process.argv[2] === "score") startWorkerEarly(process.argv.slice(3));
await import("./program.ts");
