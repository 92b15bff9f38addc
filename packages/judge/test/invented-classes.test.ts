// Classes whose truth is known go through every stage. Each cell must be right, or untouched and named.
import { submissionsOf } from "@orecart/classroom";
import { fillGradebook, readGradebook, rosterOf } from "@orecart/classroom/gradebook";
import { findLearners } from "@orecart/classroom/learners";
import { pointsOf } from "@orecart/grading";
import { findCandidates } from "@orecart/judge";
import { gradeSubmission } from "@orecart/judge/results";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cart, suiteOf } from "./judging.ts";

const MOST = 4;
const suite = suiteOf(["S*"], ["S**"], ["S***"], ["S****"]);

/** A draft's text says how many of the cases it gets right, and this runtime obeys it, so no engine is needed. */
const draftText = (right) => `function oreRun() {} // right on ${right}`;
const runtime = {
  async prepare({ files }, entry) {
    const right = Number(/right on (\d)/.exec(files[entry].text)[1]);
    const call = async ({ args: [[row]] }) => {
      const value = Math.min(row.length - 1, right);
      return { output: "", work: 0, returned: { value, shown: String(value) } };
    };
    const session = {
      started: { output: "", work: 0 },
      functions: [{ name: "oreRun", arity: 1 }],
      call,
      close() {},
    };
    return { start: async () => session, dispose() {} };
  },
};

/** Many of these are nearly the same name, and one comes twice. */
const NAMES = [
  "Ada Quill",
  "Ada Quill",
  "Ad Aquill",
  "Ann Aly",
  "Anna Ly",
  "Lee Morgan",
  "Morgan Lee",
  "Zoë Ng",
  "Team 1-11",
  "Team 11-1",
  "Bo Marsh",
  "Cy Fen",
];
const FILES = ["oreRun.js", "old.js", "final_v2.js", "floyd.js", "brent.js", "1001.js", "starter/oreRun.js"];

const person = fc.record({
  name: fc.integer({ min: 0, max: NAMES.length - 1 }),
  drafts: fc.uniqueArray(fc.tuple(fc.constantFrom(...FILES), fc.nat(MOST)), {
    maxLength: 3,
    selector: ([file]) => file,
  }),
  hasJava: fc.nat(7).map((value) => value === 0),
  cell: fc.constantFrom("", "", "", "2", "A-", "EX"),
  isEnrolled: fc.nat(7).map((value) => value > 0),
});

const squashed = (name) => name.toLowerCase().replace(/[^\p{L}\d]/gu, "");
const flat = (file) => file.replace("/", "_");

/** The label of a person's file in each layout. */
const LAYOUTS = {
  folders: ({ name }, file) => `${name}/${file}`,
  zips: ({ name }, file) => `${name}.zip/work/${file}`,
  sections: ({ name, id }, file) => `s${id % 2}/${name}/${file}`,
  moodle: ({ name, id }, file) => `${name}_${id}_assignsubmission_file/${file}`,
  canvas: ({ name, id }, file, at) => `${squashed(name)}_${id}_88${id}${at}_${flat(file)}`,
  blackboard: ({ id }, file) => `Cart_u${id}_attempt_2026-09-04-14-03-22_${flat(file)}`,
  brightspace: ({ name, id }, file) => `${id}-33001 - ${name} - Sep 4, 2026 203 PM/${file}`,
};

/** A header, and a row for a person. The first cell of a row is unique, and the grade is under `column`. */
const GRADEBOOKS = {
  // Its ids are row numbers, which look like another person's id on the platform.
  roster: {
    header: ["id", "name", "points"],
    column: "points",
    row: ({ name, cell }, at) => [`${at + 1}`, name, cell],
  },
  canvas: {
    header: ["ID", "Student", "Section", "Essay (1)", "Cart (2)"],
    column: "Cart (2)",
    row: ({ id, name, cell }) => [`${id}`, name, "A", "4.50", cell],
  },
  moodle: {
    header: ["Identifier", "Full name", "Grade", "Maximum Grade", "Grade can be changed"],
    column: "Grade",
    row: ({ id, name, cell }) => [`Participant ${id}`, name, cell, "4.00", "Yes"],
  },
  blackboard: {
    header: ["Username", "Name", "Cart [Total Pts: 4 Score] |9"],
    column: "Cart [Total Pts: 4 Score] |9",
    row: ({ id, name, cell }) => [`u${id}`, name, cell],
  },
};

function invent(drawn, layout, kind) {
  // Where names are all there is, one folder cannot hold two people's work, and a stranger's name shows nothing.
  const hasIds = layout === kind;
  const people = drawn
    .map((each, at) => ({ ...each, name: NAMES[each.name], id: drawn.length - at }))
    .filter(({ name }, at, all) => hasIds || all.findIndex((other) => other.name === name) === at)
    .map((each, at) => ({
      ...each,
      isEnrolled: each.isEnrolled || at === 0 || (!hasIds && !/Bo|Cy|Zoë/.test(each.name)),
    }));
  const files = people.flatMap((each) =>
    [
      ...each.drafts.map(([file, right]) => [file, draftText(right)]),
      ...(each.hasJava ? [["Cart.java", "class Cart {}"]] : []),
    ].map(([file, text], at) => ({ label: `class.zip/${LAYOUTS[layout](each, file, at)}`, text })),
  );
  return { people: people.filter(({ isEnrolled }) => isEnrolled), files };
}

/** Undefined for someone who can be given no points. */
function deserved({ drafts, hasJava }) {
  const best = Math.max(...drafts.map(([, right]) => right));
  return drafts.length === 0 || (hasJava && best < MOST) ? undefined : best;
}

test("every cell is either right, or untouched and named in the summary", async () => {
  const outcomes = { filled: 0, named: 0, stopped: 0 };
  const classes = fc.uniqueArray(person, { minLength: 2, maxLength: 7, selector: ({ name }) => name });
  const settings = [
    fc.constantFrom(...Object.keys(LAYOUTS)),
    fc.constantFrom(...Object.keys(GRADEBOOKS)),
    fc.boolean(),
  ];
  const property = fc.asyncProperty(classes, ...settings, async (drawn, layout, kind, overwrite) => {
    const { people, files } = invent(drawn, layout, kind);
    fc.pre(files.length > 0);
    const { header, column, row } = GRADEBOOKS[kind];
    const book = readGradebook(Buffer.from(stringify([header, ...people.map(row)])), column);
    let learners: ReturnType<typeof findLearners>["learners"];
    try {
      ({ learners } = findLearners([{ root: "class.zip", files }], {
        entry: "oreRun",
        isOnRoster: rosterOf(book),
      }));
    } catch (error) {
      expect(error.message).toMatch(/--layout folders.*--layout sections/);
      outcomes.stopped++;
      return;
    }
    const grades = [];
    for (const submission of submissionsOf(learners, ({ files }) => findCandidates(files, cart))) {
      const { verdict, marks } = await gradeSubmission(submission, {
        puzzle: { ...cart, grading: {}, mistakes: [] },
        suite,
        runtime,
        output: 0,
      });
      const { name, learner, id } = submission;
      grades.push({
        submission: name,
        learner,
        learner_id: id,
        verdict,
        points: verdict === "judge-error" ? undefined : pointsOf(suite, marks, MOST).points,
      });
    }

    const filling = fillGradebook(book, grades, { overwrite });
    const uploaded = parse(filling.bytes, { columns: true });
    const named = [...filling.sentNothing, ...filling.excused, ...filling.kept.map(({ name }) => name)];
    const unsettled = [...filling.unjudged, ...filling.unmatched.map(({ name }) => name)].map(squashed);
    for (const [at, each] of people.entries()) {
      const [key] = row(each, at);
      const cell = uploaded.find((record) => record[header[0]] === key)?.[column] ?? each.cell;
      const mayChange = each.cell === "" || (overwrite && each.cell !== "EX");
      if (cell === String(deserved(each)) && (mayChange || cell === each.cell)) {
        outcomes.filled++;
        continue;
      }
      expect(cell).toBe(each.cell);
      const isUnsettled = unsettled.some(
        (name) => name.startsWith(squashed(each.name)) || name.startsWith(`u${each.id}`),
      );
      expect(
        named.includes(each.name) || isUnsettled || mayBeMeant(filling, book.people[at]),
        each.name,
      ).toBe(true);
      outcomes.named++;
    }
  });
  await fc.assert(property, { seed: 20, numRuns: 800 });
  // Leaving every cell alone would pass the rest.
  expect(outcomes.filled).toBeGreaterThan(1000);
  expect(outcomes.stopped).toBeLessThan(30);
});

/** Whether the summary points to this person's line, as one that an unmatched learner could mean. */
function mayBeMeant({ unmatched }, { row }) {
  return unmatched.some(({ doubt }) => new RegExp(`\\blines? (?:\\d+ and )*${row.line}\\b`).test(doubt));
}
