/** A teacher's own floors, in any form that `score` reads. */

import { tryJson } from "@orecart/core/internal";
import { decodeText } from "@orecart/core/text";
import { makeSuite, type NamedFloor, type Suite } from "@orecart/judge";
import { causeOf, RunError } from "@orecart/messages";
import { openPuzzle } from "@orecart/puzzles";
import type { Limits } from "@orecart/sources";
import { Listing } from "@orecart/sources";
import { entryScorer } from "../score/score-entry.ts";

const refuse = (name: string, reason: unknown) =>
  new RunError("cannot-read", `cannot use the suite: ${name}: ${reason}`);

/** One bad floor refuses the whole suite, since every grade would depend on it. */
export async function readSuite(
  path: string,
  { maxFileSize, maxZipSize, maxExpansion, maxDepth }: Limits,
): Promise<Suite> {
  const listing = new Listing([path], { maxFileSize, maxZipSize, maxExpansion, maxDepth, eager: true });
  const scoreEntry = entryScorer((await openPuzzle()).puzzle, {
    options: {},
    maxFileSize,
    keepInput: Infinity,
  });
  const floors: NamedFloor[] = [];
  const claims = new Map<string, string>();
  for await (const entries of listing.entries()) {
    for (const entry of entries) {
      if (entry.kind === "bytes" && entry.name.endsWith(".ans")) {
        claims.set(entry.name.replace(/\.ans$/, ".in"), readAnswer(entry.name, entry.bytes));
        continue;
      }
      const row = scoreEntry(entry);
      const id = String(row?.file ?? entry.name);
      if (row?.status !== "ok") throw refuse(id, row?.message);
      floors.push({ id, rows: row.input as string[] });
      const json =
        entry.kind === "line" ? (tryJson(entry.text) as { expected?: unknown; score?: unknown }) : {};
      const claim = json.expected ?? json.score;
      if (claim !== undefined && String(claim) !== String(row.score))
        throw disagreement(id, claim, row.score);
    }
  }
  if (floors.length === 0) throw refuse(path, "found no floors");

  const suite = makeSuite(floors);
  for (const { id, expected } of suite.floors) {
    if (claims.has(id) && claims.get(id) !== String(expected))
      throw disagreement(id, claims.get(id), expected);
  }
  return suite;
}

function readAnswer(name: string, bytes: Uint8Array): string {
  try {
    return decodeText(bytes).trim();
  } catch (error) {
    throw refuse(name, causeOf(error));
  }
}

function disagreement(id: string, claim: unknown, score: unknown): RunError {
  return refuse(id, `its answer is given as ${String(claim).slice(0, 40)}, but by the rules it is ${score}`);
}
