import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { builtInSuite, makeSuite, type Suite } from "@orecart/judge";
import { causeOf, printable, RunError } from "@orecart/messages";
import { cannotWrite, makeFolder, writeWhole } from "@orecart/pipeline";
import { say } from "./print.ts";

export type SuiteFlags = { out?: string; seed?: number; quiet?: boolean };

export async function writeSuite({ out = "-", seed, quiet }: SuiteFlags): Promise<void> {
  const isLines = out === "-" || /\.(?:jsonl|ndjson)$|^\/dev\//i.test(out);
  if (!isLines && /\.(?:json|csv|txt|zip|tar|t?gz)$/i.test(out)) {
    throw new RunError("cannot-write", `cannot write ${out}: expected a .jsonl file or a folder`);
  }
  if (!isLines) makeFolder(out);
  if (seed !== undefined && !quiet) say("searching for floors, which takes a minute or two");
  const suite = seed === undefined ? builtInSuite() : await search(seed);
  if (isLines) writeWhole(out, suite.floors.map((floor) => `${JSON.stringify(floor)}\n`).join(""));
  else writePairs(out, suite);
  if (!quiet)
    say(
      `wrote     suite ${suite.id}, ${suite.floors.length} floors${out === "-" ? "" : `, to ${printable(out)}`}`,
    );
}

async function search(seed: number): Promise<Suite> {
  const { searchSuite } = await import("@orecart/puzzles/cart/judging");
  try {
    return makeSuite(searchSuite(seed));
  } catch (error) {
    throw new RunError("bad-option", causeOf(error));
  }
}

function writePairs(folder: string, { floors }: Suite): void {
  // The numbers keep the order, so that the folder is the same suite when it is read back.
  const files = new Map<string, string>(
    floors.flatMap(({ id, rows, expected }, index) => {
      const stem = `${String(index + 1).padStart(3, "0")}-${id}`;
      return [
        [`${stem}.in`, `${rows.join("\n")}\n`],
        [`${stem}.ans`, `${expected}\n`],
      ] as const;
    }),
  );
  const stale = readdirSync(folder).find((name) => /\.(?:in|ans)$/.test(name) && !files.has(name));
  if (stale)
    throw new RunError(
      "cannot-write",
      `cannot write ${folder}: it holds ${stale}, of another suite; choose an empty folder`,
    );
  for (const [name, text] of files) {
    try {
      writeFileSync(join(folder, name), text);
    } catch (error) {
      throw cannotWrite(join(folder, name), error);
    }
  }
}
