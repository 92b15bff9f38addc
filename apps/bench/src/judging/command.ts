import { type Command, Option } from "commander";
import { whole } from "../flag-values.ts";
import type { JudgingOptions } from "./options.ts";

export function addJudging(program: Command): void {
  program
    .command("judging", { hidden: true })
    .description("time `orecart judge` on an invented class, against the plain solution in the same sandbox")
    .option(
      "--submissions <N>",
      "the size of the class; each takes about 2 seconds a round",
      whole(2, 9999),
      200,
    )
    .option("--rounds <N>", "turns that each side takes", whole(2, 1000), 3)
    .addOption(
      new Option(
        "--python <form>",
        "instead, time 30 Python solutions to the cart under --runtime native",
      ).choices(["function", "script"]),
    )
    .addHelpText("after", "\nExit code: 0 all targets met, 1 one missed, 2 the run could not be done.")
    .action(async (options: JudgingOptions & { python?: "function" | "script" }) => {
      process.exitCode = options.python
        ? await (await import("./native.ts")).nativeJudging(options.python)
        : await (await import("./judging.ts")).judging(options);
    });
  program
    .command("judging-scripts", { hidden: true })
    .description("time `orecart judge` on 30 ordinary scripts for each of the other puzzles")
    .action(async () => {
      process.exitCode = await (await import("./scripts.ts")).scriptJudging();
    });
}
