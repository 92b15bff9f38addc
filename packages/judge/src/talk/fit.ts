/** Finds the place in a way's replies that holds one answer on the samples. */
import type { Value } from "../suite/question.ts";
import type { Place } from "./places.ts";
import type { Reply } from "./speaker.ts";
import type { Way } from "./way.ts";

/** Where an answer is found. `places` all name one value on the samples; the first that is there is read. */
export type Channel = { way: Way; from: keyof Reply["said"]; places: Place[] };

/** `spot` is the same for two fits that read the same value. */
export type Fit = Channel & { score: number; isRight: boolean; isPerfect: boolean; spot: string };

/** An answer on each sample: the right ones, or a known mistake's. */
export type Target = { values: (Value | undefined)[]; isRight: boolean };

export function read(
  { from, places }: Channel,
  { said, fault }: Pick<Reply, "said" | "fault">,
): string | undefined {
  // After a fault, a looser place would only find something that was printed on the way.
  for (const place of fault ? places.slice(0, 1) : places) {
    const token = said[from].read(place);
    if (token) return token.value;
  }
  return undefined;
}

/** Every fit, the best first. The right answers must be there on two samples, and a mistake's on all. */
export function fitsOf(way: Way, replies: readonly Reply[], targets: readonly Target[]): Fit[] {
  const fits: Fit[] = [];
  const isClean = replies.every(({ fault }) => !fault);
  for (const { values, isRight } of targets) {
    const needed = isRight
      ? Math.min(2, values.length)
      : values.filter((value) => value !== undefined).length;
    for (const from of ["returned", "printed"] as const) {
      const transcripts = replies.map(({ said }) => said[from]);
      const bySpot = new Map<string, Fit>();
      const places = transcripts.flatMap((each, at) =>
        values[at] === undefined ? [] : each.placesOf(values[at]),
      );
      for (const place of places) {
        const tokens = transcripts.map((each) => each.read(place));
        const count = tokens.filter((token, at) => token && token.value === String(values[at])).length;
        if (count < needed) continue;
        const spot = JSON.stringify([way.entry, tokens.map((token) => [token?.index, token?.value])]);
        const isWhole = count === values.length;
        const score =
          (isRight && isWhole ? 30 : isRight ? 0 : 15) + (10 * count) / values.length + Number(isClean);
        const fit = bySpot.get(spot) ?? {
          way,
          from,
          places: [],
          score,
          isRight,
          isPerfect: isRight && isWhole && isClean,
          spot,
        };
        if (!fit.places.some(({ label, nth }) => label === place.label && nth === place.nth))
          fit.places.push(place);
        bySpot.set(spot, fit);
      }
      fits.push(...bySpot.values());
    }
  }
  return fits.sort((a, b) => b.score - a.score);
}
