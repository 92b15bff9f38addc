import { findLearners, latenessOf } from "@orecart/classroom/learners";
import { parseDue } from "@orecart/classroom/options";
import { expect, test } from "vitest";

const CODE = "function oreRun() {}";
const sortDownloads = (downloads, layout, roster) =>
  findLearners(downloads, {
    layout,
    entry: "oreRun",
    isOnRoster: roster && ((name) => roster.includes(name)),
  });

function sorted(names, layout, root = "class.zip", roster = undefined) {
  const files = names
    .map((name) => (Array.isArray(name) ? name : [name, CODE]))
    .map(([name, text]) => ({ label: `${root}/${name}`, text }));
  return sortDownloads([{ root, files }], layout, roster);
}

/** Each learner as `name|id|paths`. A file is a name, or a name and its text. */
function sort(names, layout, root) {
  const { layouts, learners } = sorted(names, layout, root);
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
    "marshbo|4102|oreRun-1.ts,turn_1_2.ts",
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
  expect(names("c/Ada_1_assignsubmission_file/a.ts", [["notes.txt"]])).toEqual(["Ada"]);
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
  expect(() => sort(["ada.ts"], "moodle", "c")).toThrow("found no names in c that fit --layout moodle");
});

test("a learner's attempts meet even when a shell's glob passes them one by one", () => {
  const labels = ["x_ada_attempt_2026-09-03-10-00-00_a.ts", "x_ada_attempt_2026-09-04-10-00-00_b.ts"];
  const { learners } = sortDownloads(labels.map((label) => ({ root: label, files: [{ label }] })));
  expect(learners.map(({ files }) => files[0].path)).toEqual(["b.ts"]);
});

const namesOf = (...files) => sorted(files).learners.map(({ name }) => name);

const BOTH_FLAGS = /cannot tell whether .*--layout folders.*--layout sections/;

test.each([".ts", "/oreRun.ts", "/cart.ts"])(
  "folders of several solutions ending in %s are not guessed at",
  (ending) => {
    const files = ["s1/ada", "s1/bo", "s2/dee"].map((name) => name + ending);
    const names = (layout, roster, wrapper = "") =>
      sorted(
        files.map((file) => wrapper + file),
        layout,
        "class.zip",
        roster,
      ).learners.map(({ name }) => name);
    expect(names).toThrow(BOTH_FLAGS);
    for (const wrapper of ["", "export/"]) {
      expect(names("sections", undefined, wrapper)).toEqual(["ada", "bo", "dee"]);
      expect(names("folders", undefined, wrapper)).toEqual(["s1", "s2"]);
    }
    expect(names(undefined, ["ada", "dee", "eli"])).toEqual(["ada", "bo", "dee"]);
    expect(names(undefined, ["s2"])).toEqual(["s1", "s2"]);
  },
);

test("a folder of archives is a section, and the choice is told", () => {
  const { learners, remarks } = sorted(
    ["s1/ada", "s1/bo", "s2/dee"].map((name) => `${name}.zip/src/oreRun.ts`),
  );
  expect(learners.map(({ name }) => name)).toEqual(["ada", "bo", "dee"]);
  expect(remarks).toEqual([expect.stringContaining("took s1, s2 for sections")]);
});

const DRAFTS = ["floyd", "brent"].map((name) => `ada/${name}.js`);

test.each([
  ["a sibling that can only be one learner", [...DRAFTS, "bo/oreRun.js"]],
  ["a sibling with one numbered attempt", ["ada/1001.js", "ada/1002.js", "bo/1003.js"]],
  ["an inner archive", [...DRAFTS.map((path) => path.replace("ada", "ada.zip")), "bo/mine.js"]],
  ["a repository's marks", [...DRAFTS, ["ada/.gitignore", ""], "bo/x.js", "bo/y.js"]],
  ["git's own folder", [...DRAFTS, ["ada/.git/"], "bo/x.js", "bo/y.js"]],
  [
    "an import",
    ["ada/floyd/a.js", ["ada/brent/a.js", `import "../floyd/a.js"; ${CODE}`], "bo/x.js", "bo/y.js"],
  ],
  ["years of days", ["ada/2022/day1.js", "ada/2023/day2.js", "bo/x.js", "bo/y.js"]],
  ["names that the task gives", ["ada/part1.js", "ada/part2.js", "bo/part1.js", "bo/part2.js"]],
  ["names that both folders have", ["ada/slow.js", "ada/fast.js", "bo/slow.js", "bo/fast.js"]],
])("%s shows that a folder is one learner", (_, files) => {
  expect(namesOf(...files)).toEqual(["ada", "bo"]);
});

test("the teacher's solution beside the sections does not make them learners", () => {
  expect(() => namesOf("solution.js", "starter/oreRun.js", "s1/ada.js", "s1/bo.js", "s2/cy.js")).toThrow(
    BOTH_FLAGS,
  );
});

test("a crowd that is laid out like the learners beside it is not taken for one of them", () => {
  const files = [..."abc", ...[..."klmnop"].map((name) => `late/${name}`)].map((name) => `${name}/oreRun.js`);
  expect(() => namesOf(...files)).toThrow(BOTH_FLAGS);
  expect(sorted(files, "sections").learners.map(({ name }) => name)).toEqual([..."abcklmnop"]);
});

test("a repository that is given alone is one learner, and a class in a repository is not", () => {
  const repository = [["Makefile", "all:"], "js/2023/02.js", "tools/new.js", "site/show.js"];
  for (const layout of [undefined, "folders"]) {
    const files = repository.map((file) =>
      Array.isArray(file) ? [`aoc-main/${file[0]}`, ""] : `aoc-main/${file}`,
    );
    expect(sorted(files, layout, "uma.zip").learners.map(({ name }) => name)).toEqual(["uma"]);
  }
  expect(namesOf([".gitignore", ""], "ada/oreRun.js", "bo/oreRun.js")).toEqual(["ada", "bo"]);
  expect(() => namesOf(["package.json", "{}"], "ada.js", "bo.js")).toThrow(BOTH_FLAGS);
  expect(namesOf("hw1_ada.js", "hw1_bo.js")).toEqual(["hw1_ada", "hw1_bo"]);
});

test("--layout folders takes each item at the top of a folder for one learner, and never splits it", () => {
  const names = (...files) => sorted(files, "folders", "class").learners.map(({ name }) => name);
  expect(names("ada/floyd/oreRun.js", "ada/brent/oreRun.js")).toEqual(["ada"]);
  expect(names("ada.js", "bo.js")).toEqual(["ada", "bo"]);
  expect(names("ada/Bo_1_assignsubmission_file/a.js", "cy.zip/x.js", "cy.zip/y.js")).toEqual(["ada", "cy"]);
});

test.each([
  ["70101-33001 - N0123456 - Jan Quill- 9 September 2026 203 PM - my_cart - 2.js", "my_cart - 2.js"],
  ["70101-33001_20261234_Jan Quill_Sep 9, 2026 203 PM_my_cart.js", "my_cart.js"],
  ["70101-33001- jquill- Jan Quill- 9. Sept. 2026 14_03/a.js", "a.js"],
])("brightspace: %s has an institution's id before the name", (name, path) => {
  expect(sorted([name]).learners).toMatchObject([
    { name: "Jan Quill", id: "70101", time: "2026-09-09T14:03:00", files: [{ path }] },
  ]);
});

test("canvas: a quiz's uploads have the id at the end of the name", () => {
  expect(
    sort(["quillada4101_question_900_880010_a.js", "de_marshbo4102_question_900_880011_b_1.js"]),
  ).toEqual(["canvas", "quillada|4101|a.js", "de_marshbo|4102|b_1.js"]);
});

test("a Windows path names the learner by its last part", () => {
  const nameOf = (root, ...inner) => {
    const files = [inner.length > 0 ? `${root}/${inner}` : root].map((label) => ({ label, text: CODE }));
    return sortDownloads([{ root, files }]).learners[0].name;
  };
  expect(nameOf("C:\\Users\\t\\class\\ada.ts")).toBe("ada");
  expect(nameOf("class\\ada\\oreRun.ts")).toBe("ada");
  expect(nameOf("class\\ada", "oreRun.ts")).toBe("ada");
  expect(nameOf(".\\class\\ada\\", "src/oreRun.ts")).toBe("ada");
  expect(nameOf("dl\\quillada_4101_880010_oreRun.ts")).toBe("quillada");
});

test("canvas: a number at the end of a team's name is no id, and one at the start of a file's name is none", () => {
  expect(sort(["team_1_4101_880010_a.ts", "team_2_LATE_4102_880011_a.ts", "team_3_4103_text.html"])).toEqual([
    "canvas",
    "team_1|4101|a.ts",
    "team_2|4102|a.ts",
    "team_3|4103|team_3_4103_text.html",
  ]);
  expect(sort(["ada_4101_880010_2026_a.ts"])).toEqual(["canvas", "ada|4101|2026_a.ts"]);
  expect(sort(["ada_7_81_2026_a.ts", "bo_8_82_a.ts"])).toEqual(["canvas", "ada|7|2026_a.ts", "bo|8|a.ts"]);
});

test("canvas: a repeated name is known by the one that the learner gave it", () => {
  const names = ["a-3f2b8c1e-9a4d-4e7b-8c55-0d1f2a3b4c5d.ts", "cart-1.steps.ts", "steps-2-1.ts", "b.ts"];
  const [{ files }] = sorted(names.map((name, index) => `ada_4101_88001${index}_${name}`)).learners;
  expect(files.map(({ originalPath }) => originalPath)).toEqual([
    "a.ts",
    "cart.steps.ts",
    "steps-2.ts",
    "b.ts",
  ]);
});

test.each([
  ["Sep 30, 2026 203 PM", "Oct 2, 2026 910 AM"],
  ["30 september 2026 1403", "2 oktober 2026 0910"],
  ["30. September 2026 14_03", "2. Okt. 2026 09_10"],
  ["30 sept. 2026 14 h 03", "2 oct. 2026 9 h 10"],
  ["30 de septiembre de 2026 203 p. m.", "2 de octubre de 2026 910 a. m."],
  ["2026年9月30日 1403", "2026-10-02 0910"],
])("brightspace: %s is before %s", (first, last) => {
  const [ada] = sorted([`1-2 - Ada - ${last} - b.ts`, `1-2 - Ada - ${first}/a.ts`]).learners;
  expect(ada).toMatchObject({ time: "2026-10-02T09:10:00", firstTime: "2026-09-30T14:03:00" });
  expect(ada.files[0].path).toBe("b.ts");
});

test("brightspace: a date that could be read in two ways is not guessed", () => {
  const [ada] = sorted(["1-2 - Ada - 03-04-2026 1403/a.ts", "1-2 - Ada - 04-03-2026 1403/b.ts"]).learners;
  expect(ada.time).toBeUndefined();
  expect(ada.files.map(({ path }) => path)).toEqual(["attempt 1/a.ts", "attempt 2/b.ts"]);
  expect(ada.notes[0]).toContain("their dates could not be read");
});

test("work is late after the last second of the day or minute that is given", () => {
  const late = (learner, due) => latenessOf(learner, parseDue(due)).late;
  const clock = { time: "2026-09-04T23:59:30" };
  const dues = ["2026-09-04", "2026-09-04 23:59", "2026-09-04T23:59:00", "2026-09-04T23:58+09:00"];
  expect(dues.map((due) => late(clock, due))).toEqual(["no", "no", "yes", "yes"]);
  const zoned = { time: "2026-09-04T22:30:00Z" };
  expect(["+02:00", "-04:00"].map((zone) => late(zoned, `2026-09-04T23:59${zone}`))).toEqual(["yes", "no"]);
  const canvas = sorted(["a_LATE_11_21_x.ts", "b_12_22_LATE_x.ts"]).learners;
  expect([...canvas, {}].map((learner) => late(learner, "2026-09-04"))).toEqual(["yes", "no", undefined]);
  for (const due of ["04/09/2026", "2026-02-30", "2026-09-04T25:00"])
    expect(() => parseDue(due)).toThrow("Expected");
});

test("a lone project with a folder for the day is one learner", () => {
  const names = [["ada/package.json", "{}"], "ada/src/day2/index.ts", "ada/src/utils/read.ts"];
  expect(sorted(names).learners.map(({ name }) => name)).toEqual(["ada"]);
});

test("sections may be named like days", () => {
  const names = (...args) => sorted(...args).learners.map(({ name }) => name);
  const files = ["day1/ada.js", "day1/bo.js", "day2/cy.js"];
  expect(names(files, undefined, "class", ["ada", "bo", "cy"])).toEqual(["ada", "bo", "cy"]);
  const folders = files.map((path) => path.replace(".js", "/main.js"));
  expect(() => names(folders)).toThrow(/cannot tell .* --layout sections/);
  expect(names(folders, "sections")).toEqual(["ada", "bo", "cy"]);
});
