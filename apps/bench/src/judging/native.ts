import { printFindings } from "../targets/finding.ts";
import { inventPythonClass } from "./python-class.ts";
import { CLASS_SIZE, judgeSeconds, withClass } from "./time-judge.ts";

const FORMS = { function: "defining ore_run", script: "as scripts" } as const;

/** Times a class of Python solutions to the cart under `--runtime native`. Returns the exit code. */
export async function nativeJudging(form: keyof typeof FORMS): Promise<number> {
  const { time } = await withClass(inventPythonClass(CLASS_SIZE, form), ".py", (judge) =>
    judge("--runtime", "native", "--workers", "2"),
  );
  return printFindings("native judging", `${CLASS_SIZE} Python solutions, a third wrong`, [
    judgeSeconds(`2 workers, ${FORMS[form]}`, time),
  ]);
}
