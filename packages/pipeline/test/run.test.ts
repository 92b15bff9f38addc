// A small job, run through the package's exports.
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { JobRun, planRun, rowsOf } from "@orecart/pipeline";
import { merge } from "@orecart/pipeline/merge";
import { DEFAULT_LIMITS, Listing } from "@orecart/sources";
import { afterAll, describe, expect, test } from "vitest";

const root = fs.mkdtempSync(join(tmpdir(), "orecart-pipeline-"));
afterAll(() => fs.rmSync(root, { recursive: true }));
const url = pathToFileURL(join(root, "lengths.worker.mjs"));
fs.symlinkSync(new URL("fixtures/lengths.worker.mjs", import.meta.url), url);
fs.copyFileSync(new URL("../public/start-worker.cjs", import.meta.url), join(root, "start-worker.cjs"));

/** A folder of these texts, and the path for an output beside it. */
function inputs(texts) {
  const folder = fs.mkdtempSync(join(root, "in-"));
  const past = new Date(Date.now() - 60_000);
  for (const [index, text] of texts.entries()) fs.writeFileSync(join(folder, String(1000 + index)), text);
  fs.utimesSync(folder, past, past);
  return { folder, out: `${folder}.out` };
}

function start(folder, { factor = 1, release, worker = url, ...given } = {}) {
  const options = { ...DEFAULT_LIMITS, format: "csv", workers: 2, ...given };
  const columns = ["file", "status", "length", "text"];
  const job = {
    name: "lengths",
    release,
    columns,
    answers: ["length"],
    settings: { factor },
    worker: { url: worker, data: { factor }, lost: ({ name }) => ({ file: name, status: "lost" }) },
    async *solve(batches, scheduler) {
      for await (const { outcome, count, last } of scheduler.solve(batches))
        yield { rows: rowsOf(outcome), count, items: count, last: last.name };
    },
    fingerprint: () => "",
    fails: ({ status }) => status !== "ok",
  };
  const plan = planRun(columns, options, { inputs: [folder], writes: [] });
  const listing = new Listing([folder], options);
  async function* items() {
    for await (const batch of listing.entries()) yield [...batch];
  }
  return new JobRun(job, { plan, listing, items: items(), observers: [] }, options);
}

async function all(run) {
  const rows = [];
  for await (const block of run.rows()) rows.push(...block);
  return rows;
}
const lengths = async (run) => (await all(run)).map(({ length }) => length);
const read = (path) => fs.readFileSync(path, "utf8");

test.each([1, 2, 3])("rows come in order on %i workers, however long each takes", async (workers) => {
  const texts = Array.from({ length: 200 }, (_, index) => (index % 70 === 3 ? "slow" : "x".repeat(index)));
  expect(await lengths(start(inputs(texts).folder, { workers }))).toEqual(texts.map(({ length }) => length));
});

test("runs at once keep their own settings, and a small one does not wait for a large one", async () => {
  const stop = new AbortController();
  const large = start(inputs(Array(1000).fill("slow")).folder, { signal: stop.signal });
  const ended = all(large).catch(({ name }) => name);
  const { folder } = inputs(["a", "bb"]);
  expect(await Promise.all([2, 3].map((factor) => lengths(start(folder, { factor }))))).toEqual([
    [2, 4],
    [3, 6],
  ]);
  stop.abort();
  expect([await ended, large.count.done < 1000]).toEqual(["AbortError", true]);
});

test("an item that ends its thread costs one row, and fails the run", async () => {
  const run = start(inputs(["a", "die", "b"]).folder);
  expect((await all(run)).map(({ status }) => status)).toEqual(["ok", "lost", "ok"]);
  expect(run.failed).toBe(true);
});

test("a worker that cannot be loaded fails the run, and blames no item", async () => {
  const run = start(inputs(["a"]).folder, { worker: pathToFileURL(join(root, "missing.mjs")) });
  await expect(all(run)).rejects.toMatchObject({ code: "worker-failed" });
});

describe("a run that was broken off", () => {
  async function broken(options) {
    const { folder, out } = inputs(["a", "slow", "slow", "slow", "bb"]);
    await new Promise((resolve) => setTimeout(resolve, 20));
    for await (const _ of start(folder, { out, ...options }).rows()) break;
    return { folder, out };
  }

  test("leaves no output, and resumes to the rows of a whole run", async () => {
    const { folder, out } = await broken();
    expect(fs.existsSync(out)).toBe(false);
    const run = start(folder, { out, resume: true });
    expect([await lengths(run), run.count.resumed > 0]).toEqual([[1, 4, 4, 4, 2], true]);
    expect([read(out).split("\n").length, fs.existsSync(`${out}.resume`)]).toEqual([7, false]);
  });

  test("is refused under other settings, or once an input has changed", async () => {
    const { folder, out } = await broken();
    await expect(all(start(folder, { out, resume: true, factor: 2 }))).rejects.toThrow(
      "--factor: 1 there, 2 here",
    );
    fs.writeFileSync(join(folder, "1000"), "changed");
    await expect(all(start(folder, { out, resume: true }))).rejects.toThrow("the inputs changed");
  });

  test("starts afresh in another release, if its job's rules change with that", async () => {
    const { folder, out } = await broken({ release: 1 });
    const run = start(folder, { out, resume: true, release: 2, factor: 2 });
    expect([await lengths(run), run.isRedone]).toEqual([[2, 8, 8, 8, 4], true]);
  });
});

describe("shards", () => {
  const TEXTS = ["a", "line\u2028and\u2029paragraph", '"quoted",\n', "=1", "-2"];
  const shards = (folder, ...options) =>
    Promise.all(
      options.map(async (each, at) => {
        const out = `${folder}.part${at}`;
        await all(start(folder, { out, shard: { index: at + 1, count: options.length }, ...each }));
        return out;
      }),
    );

  test.each(["csv", "jsonl"])("merge into the whole run's %s, whatever its text", async (format) => {
    const { folder, out } = inputs(TEXTS);
    await all(start(folder, { out, format }));
    await merge(await shards(folder, { format }, { format }), { out: `${out}.merged` });
    expect(read(`${out}.merged`)).toBe(read(out));
  });

  test("do not merge across such releases, nor as CSV under the name of JSON Lines", async () => {
    const { folder, out } = inputs(TEXTS);
    await expect(merge(await shards(folder, { release: 2 }, { release: 1 }), { out })).rejects.toThrow(
      /part1 was written by an earlier release/,
    );
    await expect(merge(await shards(folder, {}), { out: `${out}.jsonl` })).rejects.toThrow(
      "the parts are CSV",
    );
  });
});
