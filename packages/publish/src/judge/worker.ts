/** Judges away from the page's own thread, so that the page stays alive and Stop can end anything. */
import type { Setup, ToJudge } from "../messages.ts";
import type { Rules, RulesOpener } from "../rules.ts";
import { runOwnInput, runTests } from "./attempt.ts";
import { openStripper } from "./compile.ts";
import { tellPage } from "./runtime.ts";

/** In a page that holds the whole puzzle, the script of rules.ts runs before this one and sets this global. */
declare const openRules: RulesOpener;

let opened: Promise<{ setup: Setup; rules?: Rules }>;

async function open(setup: Setup): typeof opened {
  const [rules] = await Promise.all([
    setup.revealed && openRules(setup.revealed),
    openStripper(setup.stripper),
  ]);
  return { setup, rules };
}

async function attempt(code: string, input: string | undefined): Promise<void> {
  try {
    const { setup, rules } = await opened;
    await (input === undefined ? runTests(code, setup, rules) : runOwnInput(code, input, setup, rules));
  } catch (error) {
    tellPage({ kind: "not-loaded", diagnosis: { verdict: "judge-error", message: String(error) } });
  }
  tellPage({ kind: "done" });
}

addEventListener("message", ({ data }: MessageEvent<ToJudge>) => {
  if ("setup" in data) opened = open(data.setup);
  else attempt(data.code, data.input);
});
