/**
 * One learner must not hold up a class. Each run has its own limit, but hundreds of runs that each keep just within it,
 * or dozens of files that each pass it, would take many minutes. So all of a submission's runs share a budget too.
 */
import type { Suite } from "@orecart/grading";
import type { Fault, Prepared, Ran, Runtime } from "@orecart/sandbox";

/** The budget is this many time limits, one more for each group, which may use one up, and one for so many cases. */
const LIMITS = 10;
const CASES_A_LIMIT = 50;

export class OverBudget extends Error {}

/** Returns the same runtime, which throws `OverBudget` in place of any run that would begin after the budget is spent. */
export function withinBudget(runtime: Runtime, { cases, groups }: Suite): Runtime {
  const most = Math.round(LIMITS + groups.length + cases.length / CASES_A_LIMIT);
  let spent = 0;
  async function counted<T>(run: () => Promise<T>, runsOf: (result: T) => Ran[]): Promise<T> {
    if (spent > most)
      throw new OverBudget(
        `its runs together took more than ${most} times the limit for one case (--max-seconds)`,
      );
    const result = await run();
    for (const ran of runsOf(result)) spent += ran.spent ?? 0;
    return result;
  }

  function budgeted(prepared: Prepared | Fault): Prepared | Fault {
    if ("kind" in prepared) return prepared;
    const { plain } = prepared;
    return {
      dispose: () => prepared.dispose(),
      plain: plain && (async () => budgeted(await plain())),
      async start(setup, work) {
        const session = await counted(
          () => prepared.start(setup, work),
          ({ started }) => [started],
        );
        const callSome = session.callSome?.bind(session);
        return {
          started: session.started,
          functions: session.functions,
          call: (call, share) =>
            counted(
              () => session.call(call, share),
              (ran) => [ran],
            ),
          callSome:
            callSome &&
            ((calls, share) =>
              counted(
                () => callSome(calls, share),
                (runs) => runs,
              )),
          close: () => session.close(),
        };
      },
    };
  }
  return { ...runtime, prepare: async (...request) => budgeted(await runtime.prepare(...request)) };
}
