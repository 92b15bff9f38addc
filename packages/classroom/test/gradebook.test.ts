import { fillGradebook, moodlePages, readGradebook } from "@orecart/classroom/gradebook";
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
function fill(template, grades, { column, overwrite, encode = (text) => Buffer.from(text) } = {}) {
  const [before, after] = ["$1", "$2"].map((side) => encode(template.replace(/\{(.*?)>(.*?)\}/g, side)));
  const {
    bytes,
    entered: _,
    ...filling
  } = fillGradebook(readGradebook(before, column), grades, { overwrite });
  expect(Buffer.from(bytes).toString("latin1")).toBe(after.toString("latin1"));
  return filling;
}

function upload(text, grades, { column, overwrite } = {}) {
  const {
    bytes,
    entered: _,
    ...filling
  } = fillGradebook(readGradebook(Buffer.from(text), column), grades, {
    overwrite,
  });
  return { ...filling, lines: Buffer.from(bytes).toString().trimEnd().split(/\r?\n/) };
}

const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Quiz (11),Ore Cart (12),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,10.00,(read only)
"Quill, Ada",4101,007,aquill,A,4.50,,90
"Märsh, Bo",4102,008,bmarsh,B,,3.00,=1+1
"Fen, Cy",4103,009,cfen,A,1.00,2.00,
"Ash, Dee",4104,010,dash,A,,EX,
"Oak, Eli",4105,011,eoak,A,,,
"Elm, Fay",4106,012,felm,A,,,`;

test("canvas: ids decide, and the upload has only who they are, our column and the rows that were filled", () => {
  const grades = [
    canvas("quillada", "4101", 10),
    canvas("märshbo", "4102", 6.5),
    canvas("ashdee", "4104", 10),
    canvas("oakeli", "4105", undefined, "judge-error"),
    canvas("elmfay", "4106", 0, "no-submission"),
    canvas("quillada", "4999", 1),
  ];
  expect(upload(CANVAS, grades, { column: "ore cart" })).toEqual({
    lines: [
      "Student,ID,SIS User ID,SIS Login ID,Section,Ore Cart (12)",
      "    Points Possible,,,,,10.00",
      '"Quill, Ada",4101,007,aquill,A,10',
    ],
    filled: 1,
    replaced: [],
    kept: [{ name: "Märsh, Bo", cell: "3.00", points: 6.5 }],
    sentNothing: ["Fen, Cy", "Elm, Fay"],
    excused: ["Ash, Dee"],
    locked: [],
    groups: [],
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
])("a roster saved again with %s keeps them, and Canvas's export goes back in UTF-8", (_, encode) => {
  const roster =
    'name,user name,points,note\n"Quill, Ada",cfen,{>10},4.50\n"Märsh, Bo",bmarsh,{>6.5},"A\nand B"';
  const grades = [folder("Ada Quill", 10), folder("bmarsh", 6.5)];
  fill(roster, grades, { encode });
  const { bytes } = fillGradebook(readGradebook(encode(CANVAS), "Ore Cart"), grades, { overwrite: true });
  expect(new TextDecoder("utf-8", { fatal: true }).decode(bytes)).toMatch(
    /^Student.*\s+Points.*\s+"Quill.*10\s+"Märsh, Bo".*6[.,]5\s*$/,
  );
});

test("a grade is kept unless it is our earlier one or --overwrite is given, and the excused always stay", () => {
  const cells = (...after) =>
    `name,points\n${["A-", "7", "7", "9.00", "Excused"].map((cell, at) => `p${at},{${cell}>${after[at] ?? cell}}`).join("\n")}`;
  const grades = [0, 1, 2, 3, 4].map((at) => folder(`p${at}`, 9));
  expect(fill(cells(), grades).kept.map(({ cell }) => cell)).toEqual(["A-", "7", "7"]);
  const regrades = grades.map((grade, at) => ({ ...grade, earlierPoints: at === 2 ? "6" : "7.0" }));
  expect(fill(cells(undefined, 9), regrades).kept.map(({ name }) => name)).toEqual(["p0", "p2"]);
  expect(fill(cells(9, 9, 9), grades, { overwrite: true }).replaced).toHaveLength(3);
});

test.each([
  ["1,000", "4.50", 1000],
  ["1,000.00", "", 1000],
  ["1.000", "4,5", 1000],
  ["1,000", "4,5", 1],
  ["20,00", "", 20],
  ["1.000", "", undefined],
  ["(read only)", "", undefined],
])("a maximum of %s beside a grade of %j is %s", (most, grade, expected) => {
  const text = `Student,ID,Section,Cart (1)\nPoints Possible,,,"${most}"\nAda,1,A,"${grade}"`;
  expect(readGradebook(Buffer.from(text)).most).toBe(expected);
});

test("names that differ in digits or in where their parts break are different names", () => {
  const roster =
    'name,points\nT11-1,\nAnna Ly,\nJo Ann,\nteam 01,\nPat O\'Neil,{>5}\n"McKay, Zoë",{>5}\nLee Park,{>5}';
  const names = ["T1-11", "Ann Aly", "joann", "team 1", "pat_oneil", "zoe mckay", "LeePark"];
  expect(
    fill(
      roster,
      names.map((name) => folder(name, 5)),
    ).unmatched,
  ).toHaveLength(4);
});

test("canvas: a group, a quiz's joined id and an anonymous download", () => {
  const text = "Student,ID,Section,Cart (1)\nStudent 1,4101,A,\nAda Quill,14101,A,\nBo Marsh,4102,A,";
  expect(upload(text, [canvas("team1", "4102", 5)]).groups).toEqual([{ name: "team1", member: "Bo Marsh" }]);
  const quiz = graded((name, id) => `${name}${id}_question_900_880010_a.js`);
  const { unmatched, lines, groups } = upload(text, [
    quiz("student_", "14101", 5),
    quiz("marshbo", "4102", 4),
  ]);
  expect([unmatched[0].doubt, lines.slice(1), groups]).toEqual([
    "lines 2 and 3 have the id 14101",
    ["Bo Marsh,4102,A,4"],
    [],
  ]);
  expect(upload(text, [graded((name) => `${name}_880010_a.js`)("anon_4102", "4102", 5)]).filled).toBe(0);
});

test("moodle: a locked row is left, and a scale is refused, in any language", () => {
  const head = "ID,Name,Status,Bewertung,Bestwertung,Änderbar,Zuletzt geändert\n";
  const worksheet = `${head}Teilnehmer/in1,Ada Quill,Ok,,"10,00",Nein,-\nTeilnehmer/in2,Bo Marsh,Ok,{>5},"10,00",Ja,-`;
  const grades = [moodle("Ada Quill", "1", 5), moodle("Bo Marsh", "2", 5)];
  expect(fill(worksheet, grades, { overwrite: true }).locked).toEqual(["Ada Quill"]);
  expect(() =>
    readGradebook(Buffer.from(`${head}Teilnehmer/in1,Ada Quill,Ok,,"Gut\nSchlecht",Ja,-`)),
  ).toThrow("on a scale");
});

test("moodle: a team's feedback needs the worksheet, and a renamed team's points reach nobody", () => {
  expect(moodlePages([moodle("Ada Quill", "3")])).toEqual([
    ["Ada Quill_3_assignsubmission_file/feedback.md"],
  ]);
  for (const name of ["Red team", "T1-11", "Otters"])
    expect(() => moodlePages([moodle(name, "3")])).toThrow("--gradebook");
  const worksheet = "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 3,Cy Fen,Blue,,10.00";
  expect(fill(worksheet, [moodle("Sea Otters", "3", 8)]).unmatched).toHaveLength(1);
});

test("a column is never guessed", () => {
  const read = (text, column) => () => readGradebook(Buffer.from(text), column);
  expect(read(CANVAS)).toThrow('choose with --column: "Quiz (11)", "Ore Cart (12)"');
  expect(read(CANVAS, "Ore Kart")).toThrow('called Ore Kart; it has "Quiz (11)", "Ore Cart (12)"');
  expect(read(CANVAS, "ID")).toThrow("found no column");
  expect(read("Username,End-of-Line Indicator\n#a,#")).toThrow("make the assignment first");
  for (const grade of ["A-", ""])
    expect(read(`name,Ore Cart,Grade\nada,,${grade}`)).toThrow("choose with --column");
  expect(read("Username,Cart [Total Pts: 100 Percentage] |4\nada,", "Cart")).toThrow("shown as a percentage");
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
#2,Quill,Ada,,#
#1,de la Peña,Bo,,#
#3,Fen,Cy,,#
#4,Fen,Cy,,#
#5,Ash,Dee,,#
`;
  const names = ["Ada Quill", "de la Pen\u0303a, Bo", "Cy Fen", "Dee Ash", "Dee Ash", "Eli Oak"];
  const { unmatched, sentNothing, lines } = upload(
    export_,
    names.map((name, index) => brightspace(name, String(index + 1), [9, 4][index] ?? 1)),
  );
  expect(unmatched.map(({ doubt }) => doubt.replace(/class.zip.*/, ""))).toEqual([
    "lines 4 and 5 have the name Cy Fen",
    "line 6 also fits ",
    "line 6 also fits ",
    "nobody has the name Eli Oak",
  ]);
  expect([sentNothing, lines.slice(1)]).toEqual([[], ["#2,Quill,Ada,9,#", "#1,de la Peña,Bo,4,#"]]);
});

test("blackboard: user names decide, quotes stay, and a total is no choice", () => {
  const export_ = `"Last Name","First Name","Username","Total [Total Pts: up to 100 Score] |1","Cart [Total Pts: 100 Score] |409586"
"Quill","Ada","aquill","","Needs Grading"
"Quill","Ada","aquill2","",""
`;
  expect(upload(export_, [blackboard("Ada Quill", "AQuill", 100)])).toMatchObject({
    lines: [
      '"Last Name","First Name","Username","Cart [Total Pts: 100 Score] |409586"',
      '"Quill","Ada","aquill","100"',
    ],
    sentNothing: ["Ada Quill"],
  });
});

test("a plain roster gains a column, and a platform's id counts in it only where the names agree", () => {
  const roster =
    "Student ID,Name{>,points}\n42,Ada Quill{>,3}\n7,Bo Marsh{>,}\n8,Cy Fen{>,5}\n9,Dee Ash{>,}\n";
  const { unmatched } = fill(roster, [folder("0042", 3), moodle("Cy Fen", "7", 5), moodle("Di Ash", "9", 1)]);
  expect(unmatched).toEqual([{ name: "Di Ash (9)", doubt: "nobody has the name Di Ash" }]);
  fill("id,name,points\n5501,Ada Quill,\n5502,Ada Quill,{>5}\n", [moodle("Ada Quill", "5502", 5)]);
  fill("id,name,points\n1,Ada Quill,\n2,Ada Quill,\n", [moodle("Ada Quill", "2", 5)]);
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
