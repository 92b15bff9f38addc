import { sortDownloads } from "@orecart/judge/class";
import { expect, test } from "vitest";

const CODE = "function oreRun() {}";

/** Each learner as `name|id|paths`. A file is a name, or a name and its text. */
function sort(names, layout, root = "class.zip") {
  const files = names
    .map((name) => (Array.isArray(name) ? name : [name, CODE]))
    .map(([name, text]) => ({ label: `${root}/${name}`, text }));
  const { layouts, learners } = sortDownloads([{ root, files }], layout);
  return [
    ...layouts,
    ...learners.map(({ name, id, files }) => `${name}|${id}|${files.map(({ path }) => path)}`),
  ];
}

test("files: one solution a file, under any wrappers", () => {
  const names = [
    "README.md",
    "w/x/ada.ts",
    "w/x/ada.pdf",
    "w/x/bo.v2.js",
    "w/x/cy.py",
    ["w/x/ada.test.ts", "test()"],
  ];
  expect(sort(names)).toEqual(["files", "ada||ada.ts", "bo.v2||bo.v2.js", "cy||cy.py"]);
});

test("folders: one solution a folder or inner archive, empty ones included", () => {
  const names = ["w/ada/src/oreRun.ts", "w/bo.zip/bo/oreRun.ts", "w/cy/", "w/dee.ts"];
  expect(sort(names)).toEqual(["folders", "ada||src/oreRun.ts", "bo||bo/oreRun.ts", "cy||", "dee||dee.ts"]);
});

test("one learner's own project is not taken for a class", () => {
  expect(
    sort(
      [
        ["cart.ts", `import "./turn"; ${CODE}`],
        ["turn.ts", ""],
      ],
      undefined,
      "ada.zip",
    ),
  ).toEqual(["folders", "ada||cart.ts,turn.ts"]);
  expect(sort(["src/oreRun.ts", "test/a.ts", "package.json"], undefined, "work/ada")).toEqual([
    "folders",
    "ada||src/oreRun.ts,test/a.ts,package.json",
  ]);
  expect(sort(["ada/src/oreRun.ts", ["ada/src/turn.ts", ""]])).toEqual([
    "folders",
    "ada||src/oreRun.ts,src/turn.ts",
  ]);
});

test("moodle: folders, flat names and a default group", () => {
  const names = [
    "Ada Quill_5501_assignsubmission_file/oreRun.ts",
    "Bo_de Marsh_5502_assignsubmission_file_/oreRun.ts",
    "Cy Fen_5503_assignsubmission_file_oreRun.ts",
    "Cy Fen_5503_assignsubmission_file_my_turns.ts",
    "Dee Ash_5504_assignsubmission_file_work.zip/a/oreRun.ts",
    "Default group_assignsubmission_file/oreRun.ts",
  ];
  expect(sort(names)).toEqual([
    "moodle",
    "Ada Quill|5501|oreRun.ts",
    "Bo_de Marsh|5502|oreRun.ts",
    "Cy Fen|5503|oreRun.ts,my_turns.ts",
    "Dee Ash|5504|work.zip/a/oreRun.ts",
    "Default group||oreRun.ts",
  ]);
});

test("blackboard: the last attempt counts, and a receipt is no submission", () => {
  const names = [
    "Ore_Cart_aquill_attempt_2026-09-04-14-03-22_last.ts",
    ["Ore_Cart_aquill_attempt_2026-09-04-14-03-22.txt", "Name: Ada Quill (aquill)\n"],
    "Ore_Cart_aquill_attempt_2026-09-03-23-00-00_first.ts",
    "Ore_Cart_b_marsh_attempt_2026-09-04-10-00-00_oreRun.ts",
  ];
  expect(sort(names)).toEqual(["blackboard", "Ada Quill|aquill|last.ts", "b_marsh|b_marsh|oreRun.ts"]);
});

test("brightspace: attempts are ordered by their time, not their spelling", () => {
  const names = [
    "70101-33001 - Ada Quill - Sep 4, 2026 1159 AM/morning.ts",
    "70101-33001 - Ada Quill - Sep 4, 2026 203 PM/last.ts",
    "70101-33001 - Ada Quill - Sep 4, 2026 1230 PM/noon.ts",
    "70102-33001 - Bo Marsh-Fen - Oct 1, 2026 1205 AM - last.ts",
    "70102-33001 - Bo Marsh-Fen - Sep 30, 2026 900 PM - first.ts",
    "index.html",
  ];
  expect(sort(names)).toEqual(["brightspace", "Ada Quill|70101|last.ts", "Bo Marsh-Fen|70102|last.ts"]);
});

test("gradescope: names come from the metadata", () => {
  const metadata =
    "---\nsubmission_7700123:\n  :submitters:\n  - :name: Ada Quill\n    :sid: '1'\n  - :name: 'No'\n  :created_at: 2026-09-04 14:03:22.0 Z\n";
  const names = [
    ["assignment_900100_export/submission_metadata.yml", metadata],
    "assignment_900100_export/submission_7700123/oreRun.ts",
    "assignment_900100_export/submission_7700124/oreRun.ts",
  ];
  expect(sort(names)).toEqual([
    "gradescope",
    "Ada Quill & No|7700123|oreRun.ts",
    "submission_7700124|7700124|oreRun.ts",
  ]);
});

test("canvas: late, anonymous and many-file submissions", () => {
  const names = [
    "marshbo_LATE_4102_880012_oreRun-1.ts",
    "marshbo_LATE_4102_880013_turn_1_2.ts",
    "anon_Zr8Tw_880015_oreRun.ts",
  ];
  expect(sort(names)).toEqual([
    "canvas",
    "marshbo|4102|turn_1_2.ts,oreRun-1.ts",
    "anon_Zr8Tw|Zr8Tw|oreRun.ts",
  ]);
});

test("one name that looks like Canvas's does not decide the layout", () => {
  expect(sort(["ada.ts", "bo.ts", "cy_2026_09_final.ts"])[0]).toBe("files");
  expect(sort(["hw_2026_09_cart/ada.ts", "hw_2026_09_cart/bo.ts"])).toEqual([
    "files",
    "ada||ada.ts",
    "bo||bo.ts",
  ]);
});

test("dates and course numbers are not taken for Canvas's ids", () => {
  expect(sort(["Ada_2026_11_oreRun.ts", "Bo_2026_11_oreRun.ts"])).toHaveLength(3);
  expect(sort(["cs_101_01_ada.ts", "cs_101_02_bo.ts"])).toHaveLength(3);
});

test("a class beside a stray file, a late folder or another section is not one learner", () => {
  const names = (...files) =>
    sort(files.flat())
      .slice(1)
      .map((learner) => learner.split("|")[0]);
  expect(names("class/ada.ts", "class/bo.ts", [["task.pdf"]])).toEqual(["ada", "bo"]);
  expect(names("c/Ada_1_assignsubmission_file/a.ts", "notes.txt")).toEqual(["Ada"]);
  expect(names(["a/ada", "a/bo", "b/cy", "b/di"].map((folder) => `${folder}/oreRun.ts`))).toEqual([
    "ada",
    "bo",
    "cy",
    "di",
  ]);
  expect(names("c.zip/ada.ts", "c.zip/bo.ts", "c.zip/cy.ts", "di/oreRun.ts")).toEqual([
    "ada",
    "bo",
    "cy",
    "di",
  ]);
  expect(names("ada/one.ts", "ada/two.ts", "bo/oreRun.ts")).toEqual(["ada", "bo"]);
  expect(
    names(
      ["attempt1.ts", "attempt2.ts", "old.ts", "final.ts"].map((file) => `ada/${file}`),
      "bo/a.ts",
    ),
  ).toEqual(["ada", "bo"]);
});

test("an import that leads nowhere does not make a class one project", () => {
  expect(
    sort([
      ["ada.ts", `import "./gone"; ${CODE}`],
      ["bo.ts", "function orerun() {}"],
    ]),
  ).toHaveLength(3);
});

test("a layout can be demanded, but not one that no name fits", () => {
  expect(sort(["a/ada.ts", "b/bo.ts"], "files")).toEqual(["files", "a/ada||ada.ts", "b/bo||bo.ts"]);
  expect(sortDownloads([{ root: "c", files: [{ label: "c/ada.ts" }] }], "moodle")).toEqual({ misfit: "c" });
});

test("a learner's attempts meet even when a shell's glob passes them one by one", () => {
  const labels = ["x_ada_attempt_2026-09-03-10-00-00_a.ts", "x_ada_attempt_2026-09-04-10-00-00_b.ts"];
  const { learners } = sortDownloads(labels.map((label) => ({ root: label, files: [{ label }] })));
  expect(learners.map(({ files }) => files[0].path)).toEqual(["b.ts"]);
});
