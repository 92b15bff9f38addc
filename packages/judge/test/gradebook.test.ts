import { fillGradebook, moodlePages, readGradebook } from "@orecart/judge/gradebook";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";

const graded =
  (submission) =>
  (learner, learner_id, points, verdict = "accepted") => ({
    submission: `class.zip/${submission(learner, learner_id)}`,
    learner,
    learner_id,
    verdict,
    points,
  });
const canvas = graded((name, id) => `${name}_${id}_880010_oreRun.ts`);
const moodle = graded((name, id) => `${name}_${id}_assignsubmission_file`);
const brightspace = graded((name, id) => `${id}-33001 - ${name} - Sep 4, 2026 203 PM`);
const blackboard = graded((_, id) => `Cart_${id}_attempt_2026-09-04-14-03-22_oreRun.ts`);
const gradescope = graded((_, id) => `submission_${id}`);
const folder = (name, ...rest) => graded(() => name)(name, undefined, ...rest);

/** In `template`, `{before>after}` is a cell that must change. Nothing else may. */
function fill(template, grades, { column, encode = (text) => Buffer.from(text) } = {}) {
  const [before, after] = ["$1", "$2"].map((side) => encode(template.replace(/\{(.*?)>(.*?)\}/g, side)));
  const { bytes, ...filling } = fillGradebook(readGradebook(before, column), grades);
  expect(Buffer.from(bytes).toString("latin1")).toBe(after.toString("latin1"));
  return filling;
}

const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Quiz (11),Ore Cart (12),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,10.00,(read only)
"Quill, Ada",4101,007,aquill,A,4.50,{>10},90
"Märsh, Bo",4102,008,bmarsh,"A
and B",,{3.00>6.5},=1+1
"Fen, Cy",4103,009,cfen,A,1.00,2.00,
"Ash, Dee",4104,010,dash,A,,EX,
"Oak, Eli",4105,011,eoak,A,,,
"Elm, Fay",4106,012,felm,A,,,`;

test("canvas: ids decide, and only the cells of those who were judged change", () => {
  const grades = [
    canvas("marriedada", "4101", 10),
    canvas("märshbo", "4102", 6.5),
    canvas("ashdee", "4104", 10),
    canvas("oakeli", "4105", undefined, "judge-error"),
    canvas("elmfay", "4106", 0, "no-submission"),
    canvas("quillada", "4999", 1),
  ];
  expect(fill(CANVAS, grades, { column: "ore cart" })).toEqual({
    filled: 2,
    replaced: 1,
    sentNothing: ["Fen, Cy", "Elm, Fay"],
    excused: ["Ash, Dee"],
    unmatched: [{ name: "quillada (4999)", doubt: "nobody has the id 4999" }],
    unjudged: ["oakeli (4105)"],
  });
  expect(readGradebook(Buffer.from(CANVAS), "Ore Cart (12)")).toMatchObject({ kind: "canvas", most: 10 });
});

test.each([
  ["a byte order mark and CRLF", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}\r\n`)],
  ["Windows-1252", (text) => Buffer.from(text.replace("cfen", "\x80\x81"), "latin1")],
  ["UTF-16 and tabs", (text) => Buffer.from(`\ufeff${text.replace(/,(?! )/g, "\t")}`, "utf16le")],
  ["semicolons", (text) => Buffer.from(`sep=;\n${text.replace(/,(?! )/g, ";").replaceAll(".", ",")}`)],
  ["a title and empty rows", (text) => Buffer.from(`Grades,,\n\n${text}\n,,,,\n\n`)],
])("a file saved again with %s keeps them", (_, encode) => {
  fill(CANVAS, [folder("Ada Quill", 10), folder("bmarsh", 6.5)], { column: "Ore Cart", encode });
});

test("a column is never guessed", () => {
  const read = (text, column) => () => readGradebook(Buffer.from(text), column);
  expect(read(CANVAS)).toThrow('choose with --column: "Quiz (11)", "Ore Cart (12)"');
  expect(read(CANVAS, "Ore Kart")).toThrow('called Ore Kart; it has "Quiz (11)", "Ore Cart (12)"');
  expect(read(CANVAS, "ID")).toThrow("found no column");
  expect(read("Username,End-of-Line Indicator\n#a,#")).toThrow("make the assignment first");
  expect(read("Ada\nBo\n")).toThrow("found no header");
  expect(read("name\nAda\nMarsh, Bo\n")).toThrow("line 3: found more cells");
  expect(read("PK\x03\x04\0\0")).toThrow("Excel");
});

test("moodle: a worksheet in any language is filled by participant, with its decimal mark", () => {
  const worksheet = `\ufeffID,"Vollständiger Name",Status,Bewertung,Bestwertung,"Kann geändert werden","Zuletzt geändert"
Teilnehmer/in5501,"Ada Quill",Abgegeben,{>"7,5"},"10,00",Ja,-
Teilnehmer/in5502,"Ada Quill",Abgegeben,{>10},"10,00",Ja,-
`;
  fill(worksheet, [moodle("Ada Quill", "5502", 10), moodle("Participant", "5501", 7.5)]);
});

test("moodle: a team's points and feedback go to its members, not to the participant with its id", () => {
  const worksheet = `Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed,Last modified (grade)
Participant 1,Ada Quill,Submitted,Red_team,{>8},10.00,Yes,-
Participant 2,Bo_Marsh,Submitted,Red_team,{>8},10.00,Yes,-
Participant 3,Cy Fen,No submission,Blue,,10.00,Yes,-
`;
  const grades = [moodle("Red team", "3", 8), moodle("Renamed", "1", 2)];
  expect(fill(worksheet, grades).unmatched).toEqual([
    { name: "Renamed (1)", doubt: "no team has that name" },
  ]);
  expect(moodlePages(grades, readGradebook(Buffer.from(worksheet)))).toEqual([
    ["Ada Quill_1_assignsubmission_file/feedback.md", "Bo Marsh_2_assignsubmission_file/feedback.md"],
    [],
  ]);
});

test("brightspace: names are matched where they are unique, and the download's ids never", () => {
  const export_ = `OrgDefinedId,Last Name,First Name,Cart Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator
#2,Quill,Ada,{>9},#
#1,de la Peña,Bo,{>4},#
#3,Fen,Cy,,#
#4,Fen,Cy,,#
#5,Ash,Dee,,#
`;
  const names = ["Ada Quill", "de la Pen\u0303a, Bo", "Cy Fen", "Dee Ash", "Dee Ash", "Eli Oak"];
  const { unmatched, sentNothing } = fill(
    export_,
    names.map((name, index) => brightspace(name, String(index + 1), [9, 4][index] ?? 1)),
  );
  expect(unmatched.map(({ doubt }) => doubt.replace(/class.zip.*/, ""))).toEqual([
    "lines 4 and 5 have the name Cy Fen",
    "line 6 also fits ",
    "line 6 also fits ",
    "nobody has the name Eli Oak",
  ]);
  expect(sentNothing).toEqual([]);
});

test("blackboard: user names decide, quotes stay, and a total is no choice", () => {
  const export_ = `"Last Name","First Name","Username","Total [Total Pts: up to 100 Score] |1","Cart [Total Pts: 100 Score] |409586"
"Quill","Ada","aquill","","{Needs Grading>100}"
"Quill","Ada","aquill2","",""
`;
  expect(fill(export_, [blackboard("Ada Quill", "AQuill", 100)]).sentNothing).toEqual(["Ada Quill"]);
});

test("a plain roster gains a column, and an id that contradicts the name is not trusted", () => {
  const roster = "Student ID,Name{>,points}\n42,Ada Quill{>,3}\n7,Bo Marsh{>,}\n8,Cy Fen{>,}\n";
  const { unmatched } = fill(roster, [folder("0042", 3), moodle("Cy Fen", "7", 5)]);
  expect(unmatched[0].doubt).toBe("the id is on line 3, but the name on line 4");
  fill("name,note,grade\nAda Quill{>,,5}\nBo Marsh,,{>5}", [gradescope("Bo Marsh & Ada Quill", "77", 5)]);
  fill("id,name,age,year,room,tutor{>,points}\nstu1,Ada,19,2026,A,Fen{>,5}\n", [folder("stu1", 5)]);
  fill("id,name,mark\n1.23457E+11,Ada Quill,{>5}\n", [canvas("quillada", "123456789012", 5)]);
});

test("whatever the other cells hold, they are read back as they were", () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a1 ",;\t\n\ré€😀') });
  const style = fc.record({
    delimiter: fc.constantFrom(",", ";", "\t"),
    record_delimiter: fc.constantFrom("\n", "\r\n"),
    quoted: fc.boolean(),
    eof: fc.boolean(),
  });
  const property = fc.property(fc.array(fc.tuple(cell, cell), { minLength: 1 }), style, (rows, options) => {
    const table = (points) => [
      ["a", "name", "points", "b"],
      ...rows.map(([a, b], index) => [a, `p${index}`, points(index), b]),
    ];
    const text = stringify(
      table(() => ""),
      { ...options, quoted_match: /[\r\n]/ },
    );
    const grades = rows.map((_, index) => folder(`p${index}`, index));
    const { bytes } = fillGradebook(readGradebook(Buffer.from(text)), grades);
    expect(parse(bytes, { delimiter: options.delimiter })).toEqual(table(String));
  });
  fc.assert(property, { seed: 14 });
});
