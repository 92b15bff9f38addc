/** Names what a winner does better than its rivals. The counts are exact, and a time is cited only if its interval is clear. */
import { duration, grouped } from "@orecart/messages";
import type { Ranked } from "./result.ts";

/** A count is cited only if the rival's is at least this many times the winner's, or the other way round. */
const NOTABLE = 1.05;

/** The whole time divided by the steps, so it includes the keys and the bookkeeping. */
export function stepTimeOf({ time, steps }: Ranked): number | undefined {
  return steps ? time.estimate / steps : undefined;
}

/** A sentence for the nearest rival that is clearly slower, and for the nearest such variant. */
export function explainLead([winner, ...rest]: Ranked[]): string[] {
  const slower = rest.filter(({ verdict, steps }) => verdict === "slower" && steps);
  const rivals = new Set([slower[0], slower.find(({ file }) => file)]);
  return [...rivals].flatMap((rival) => (rival ? explain(winner, rival) : []));
}

function explain(winner: Ranked, rival: Ranked): string[] {
  if (!winner.steps || !rival.steps) return [];
  const counts = (["steps", "keys"] as const).flatMap((noun) => {
    const [ours, theirs] = [winner[noun], rival[noun]];
    if (ours === undefined || theirs === undefined) return [];
    return { noun, ours, theirs, figures: `(${shown(ours)} against ${shown(theirs)})` };
  });
  const reasons = counts.flatMap(({ noun, ours, theirs, figures }) =>
    theirs > ours * NOTABLE ? `fewer ${noun} ${figures}` : [],
  );
  const drawbacks = counts.flatMap(({ noun, ours, theirs, figures }) =>
    ours > theirs * NOTABLE ? `more ${noun} ${figures}` : [],
  );
  // Fewer keys for each step make the steps look cheaper, so the figures cannot show that as a reason of its own.
  const keyRatio = (rival.keys ?? 0) / (winner.keys ?? Infinity);
  const savesKeys = keyRatio > NOTABLE * Math.max(1, rival.steps / winner.steps);
  const isCheaper = rival.ratio.low > (rival.steps / winner.steps) * NOTABLE;
  if (isCheaper && !savesKeys) {
    const [ours, theirs] = [winner, rival].map((entry) => duration(stepTimeOf(entry) as number));
    reasons.push(`cheaper steps (${ours} against ${theirs} each)`);
  }
  if (reasons.length === 0) return [];
  const despite = drawbacks.length > 0 ? `, despite ${drawbacks.join(" and ")}` : "";
  return [`${winner.contender} leads ${rival.contender} with ${reasons.join(" and ")}${despite}.`];
}

/** A mean below 100 keeps a decimal, so that two that differ are not shown alike. */
function shown(mean: number): string {
  return mean < 100 ? String(Number(mean.toFixed(1))) : grouped(Math.round(mean));
}
