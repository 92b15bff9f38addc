// What a release printed or stored keeps working. Mend the code when one of these fails, not the fixture.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";

const cli = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), "orecart-released-"));
cpSync(fileURLToPath(new URL("fixtures/released", import.meta.url)), cwd, { recursive: true });
afterAll(() => rmSync(cwd, { recursive: true }));

const read = (name) => readFileSync(join(cwd, name), "utf8");
const bench = (flags) => spawnSync(process.execPath, [cli, ...flags.split(/\s+/)], { cwd, encoding: "utf8" });

test.for(["", "a480746/", "edd204f/"])(
  "%sbaseline.json is compared with every contender in it, and its fields are kept",
  (folder) => {
    const old = JSON.parse(read(`${folder}baseline.json`));
    // Times from a far slower machine, so that the verdict does not depend on this one.
    const slow = structuredClone(old);
    for (const entry of slow.workloads.flatMap(({ ranked }) => ranked))
      entry.samples = entry.samples.map((times) => times.map(() => 1e100));
    writeFileSync(join(cwd, "slow.json"), JSON.stringify(slow));

    expect(
      bench(`--quick --rounds 2 --timeout 60 --strategy brent --workload typical,dish --variant plain.ts
      --baseline slow.json --json new.json --csv new.csv`),
    ).toMatchObject({ status: 0 });
    const now = JSON.parse(read("new.json"));
    expect(
      now.changes.map(({ workload, contender, verdict }) => [workload, contender, verdict]).sort(),
    ).toEqual([
      ["dish", "brent", "improved"],
      ["typical", "brent", "improved"],
      ["typical", "oreRun", "improved"],
      ["typical", "plain.ts", "improved"],
    ]);

    const exact = ({ name, fingerprint, inputs, ranked }) => {
      const { steps, held } = ranked.find(({ contender }) => contender === "brent");
      return { name, fingerprint, inputs, steps, held };
    };
    expect(now.workloads.map(exact)).toEqual(old.workloads.map(exact));
    const fields = (value, path = "") =>
      Object.entries(value).flatMap(([key, inner]) => {
        const field = `${path}/${Array.isArray(value) ? "*" : key}`;
        return [field, ...(typeof inner === "object" ? fields(inner ?? {}, field) : [])];
      });
    // This run is made outside any repository.
    const { commit, dirty, ...kept } = old;
    expect(fields(now)).toEqual(expect.arrayContaining(fields(kept)));
    const columns = (name) => read(name).split("\n")[0].split(",");
    expect(columns("new.csv").slice(0, columns(`${folder}table.csv`).length)).toEqual(
      columns(`${folder}table.csv`),
    );
  },
);

test.for(["", "a480746/", "edd204f/"])("%sbaseline.json serves a gate on steps", (folder) => {
  const gated = bench(
    `--gate steps --strategy brent --workload typical,dish --baseline ${folder}baseline.json`,
  );
  expect(gated).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/dish +brent +1.00× +no clear change/),
  });
});

test("a stored race of whole solvers is still read", () => {
  expect(bench("compare a480746/cubes.json a480746/cubes.json")).toMatchObject({
    stderr: "",
    stdout: expect.stringContaining("cubes-regex.ts"),
  });
});

// The first flag that is unknown or badly given is the one reported, so all those before it were accepted.
test.for([
  `--strategy auto --workload typical --floors a --variant a --large --quick --rounds 2 --seed 1 --timeout 1
    --json a --csv b --markdown c --report d.html --svg e --baseline f --cpu-prof g`,
  "--puzzle cubes --peer a --against ours --threshold 5",
])("every flag is accepted in %s", (flags) => {
  expect(bench(`${flags} --never-a-flag`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("unknown option '--never-a-flag'"),
  });
});
