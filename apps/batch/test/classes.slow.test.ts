import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FIXTURES, workspace } from "./cli.ts";
import { zip } from "./inputs.ts";
import { QUICK, RIGHT, STARTER, SUITE } from "./solutions.ts";

const CLASSES = `${FIXTURES}/classes`;

test("every learner of an untidy download is found once, and judged on the right file", () => {
  const names = readdirSync(CLASSES);
  const space = workspace({
    ...SUITE,
    ...Object.fromEntries(names.map((name) => [name, readFileSync(`${CLASSES}/${name}`)])),
  });
  const { rows, stderr, status } = space.run(["judge", ...names, ...QUICK]);
  const learners = {};
  for (const { submission, learner, learner_id, verdict } of rows) {
    const name = submission.split(".zip")[0];
    const summary = [learner, learner_id, verdict === "accepted" ? "" : verdict].filter(Boolean).join(" ");
    learners[name] = [...(learners[name] ?? []), summary];
  }
  const [moodle, canvas] = [
    ["Ivo Brandt 701", "Pia Lund 702"],
    ["quillada 4101", "marshbo 4102"],
  ];
  expect(learners).toEqual({
    "7z-beside-starter": moodle,
    deflate64: moodle,
    "saved-as-txt": moodle,
    "moodle-online-text": moodle,
    "shift-jis": [expect.not.stringContaining(" "), expect.stringMatching(/ wrong-answer$/), "ÄRôcèC"],
    "three-drafts": ["ada", "bo", "cy", "dee", "eli"],
    "canvas-upload-order": canvas,
    "canvas-group": canvas,
    "canvas-renamed": [...canvas, "cy 4103", "dee 4104"],
    "canvas-anonymous-text": [
      "anon_Zr8Tw Zr8Tw",
      "anon_Qx3Lm Qx3Lm no-submission",
      "anon_Ab9Cd Ab9Cd no-submission",
      "anon_Kk2Lp Kk2Lp",
    ],
    "blackboard-prefix": ["Ada Quill stu_101", "Bo Marsh stu_102"],
    "brightspace-later-pdf": ["Ada Quill 70101", "Bo Marsh 70102"],
    "brightspace-dutch": ["Pia Lund 70101", "Ivo Brandt 70102"],
  });
  expect(stderr).toContain("--name-encoding");
  expect(stderr).toContain("took ada for one person's work");
  expect(status).toBe(0);

  const named = space.run(["judge", "shift-jis.zip", "--name-encoding", "shift_jis", ...QUICK]);
  expect(named.rows.map(({ learner }) => learner)).toEqual(["能登花", "能見空", "山田海"]);
});

test("a file that could not be opened is never a missing solution, nor a grade from the starter", () => {
  const cut = zip({ "oreRun.ts": RIGHT }).subarray(0, 90);
  const { rows, status } = workspace({
    ...SUITE,
    "c/ada/starter.js": STARTER,
    "c/ada/final.zip": cut,
    "c/bo/work.rar": Buffer.from([0, 1, 2, 3, 255, 0, 4]),
    "c/cy/starter.js": STARTER,
    "c/cy/oreRun.js": Buffer.from([0, 1, 2, 3, 255, 0, 4]),
    "c/dee/oreRun.ts": RIGHT,
    "c/dee/old.zip": cut,
    "c/eli/starter.js": STARTER,
  }).run(["judge", "c", ...QUICK, "--points", "10"]);
  expect(rows.map(({ verdict, points, got }) => [verdict, points, got].join(" ").trim())).toEqual([
    "judge-error",
    "judge-error",
    "judge-error",
    "accepted 10",
    "wrong-answer 0 0",
  ]);
  expect(rows[0].message).toMatch(/^starter.js fails, but the solution may be in .*final.zip: /);
  expect(status).toBe(1);
});

test("--due marks late work, and says what became of it", () => {
  const attempt = (user, time) => `c/Cart_${user}_attempt_2026-09-${time}_oreRun.ts`;
  const { rows, stderr } = workspace({
    ...SUITE,
    [attempt("ada", "04-23-59-59")]: RIGHT,
    [attempt("bo", "04-10-00-00")]: STARTER,
    [attempt("bo", "05-00-00-01")]: RIGHT,
    "c/cy.js": STARTER,
  }).run(["judge", "c", ...QUICK, "--due", "2026-09-04"]);
  expect(rows.map(({ late, verdict }) => `${late} ${verdict}`)).toEqual([
    "no accepted",
    "yes accepted",
    " wrong-answer",
  ]);
  expect(rows[1].message).toContain("handed in at 2026-09-05 00:00:01, after an attempt that was on time");
  expect(stderr).toMatch(
    /late +1 after 2026-09-04 23:59:59: bo\n.*graded in full.*\n.*no time for 1 learner/,
  );
  expect(stderr).toContain("ada = bo");
});

test("a regrade knows a learner by id or name, keeps the right answer, and survives one who has gone", () => {
  const space = workspace({
    ...SUITE,
    "old/ada_11_21_oreRun.ts": RIGHT,
    "old/bo_12_22_oreRun.ts": RIGHT,
    "old/bo_13_23_oreRun.ts": STARTER,
    "old/cy.js": STARTER,
    "new/bo_12_24_oreRun-1.ts": STARTER,
    "new/bo_10_25_oreRun.ts": STARTER,
    "new/bo_13_23_oreRun.ts": STARTER,
    "new/cy.ts": STARTER,
  });
  space.run(["judge", "old", ...QUICK, "--out", "old.csv"]);
  const regrade = ["judge", "new", ...QUICK, "--expect", "old.csv"];
  const { stdout, rows, status } = space.run([...regrade, "--feedback", "pages"]);
  expect(stdout).toMatch(/^submission,.*,expected,got,suite,message,claimed,match\n/);
  expect(
    rows.map((row) => [row.learner, row.learner_id, row.expected, row.claimed, row.match].join()),
  ).toEqual([
    "bo,10,1,,unlisted",
    "bo,12,1,accepted,no",
    "bo,13,1,wrong-answer,yes",
    "cy,,1,wrong-answer,yes",
    "ada,11,,accepted,missing",
  ]);
  expect(readdirSync(space.path("pages"))).toHaveLength(4);
  expect(status).toBe(1);

  space.run([...regrade, "--shard", "1/1", "--out", "part.csv"]);
  expect(space.run(["merge", "part.csv"]).stdout).toBe(stdout);
});
