import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { OrecartError, parseFloor } from "../../src/index.ts";
import { decodeText, tidyGames, tidyGrid } from "../../src/text/index.ts";
import { floors } from "../cart/arbitrary.ts";

const CART = "S.*#/\\T";
const DIGITS = "0123456789";
const ROWS = ["/\\...", "ST*..", "\\/..."];
const utf16be = (text) => Buffer.from(text, "utf16le").swap16();
const cells = (rows, separator) => rows.map((row) => [...row].join(separator)).join("\n");

function readFloor(input) {
  const tidied = tidyGrid(decodeText(Buffer.from(input)), CART);
  try {
    parseFloor(tidied.rows);
  } catch (error) {
    throw tidied.locate(error);
  }
  return tidied;
}

describe("reads as clean", () => {
  const text = ROWS.join("\n");
  test.each([
    ["CRLF", ROWS.join("\r\n")],
    ["CR", ROWS.join("\r")],
    ["CR CR LF", ROWS.join("\r\r\n")],
    ["mixed line ends", `${ROWS[0]}\r\r\n${ROWS[1]}\r${ROWS[2]}\n`],
    ["a UTF-8 BOM", `\ufeff${text}`],
    ["UTF-16 LE", Buffer.from(text, "utf16le")],
    ["UTF-16 LE with a BOM", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["UTF-16 BE", utf16be(text)],
    ["UTF-16 BE with a BOM", utf16be(`\ufeff${text}`)],
    ["an ellipsis in Windows-1252", Buffer.from(text.replaceAll("...", "\x85"), "latin1")],
    ["blank lines around", `\n \n${text}\n\n\t\n`],
    ["trailing blanks", ROWS.join(" \t\n")],
    ["indentation", ROWS.map((row) => `    ${row}`).join("\n")],
    ["no-break and zero-width spaces", ROWS.map((row) => `\u00a0${row}\u200b`).join("\n")],
    ["a blank line after every row", `${ROWS.join("\n\n")}\n\n`],
    ["lower case", text.toLowerCase()],
    ["an ellipsis", text.replaceAll("...", "…")],
    ...[" ", "\t", ",", ";", ", "].map((separator) => [
      `cells parted by '${separator}'`,
      cells(ROWS, separator),
    ]),
    ["quoted cells", cells(ROWS, ",").replace(/[^,\n]/g, '"$&"')],
    ["a spreadsheet's empty rows", `${cells(ROWS, ",")}\n,,,,\n`],
    ["a code fence", `\`\`\`text\n${text}\n\`\`\`\n`],
    ["a size line", `3 5\n${text}`],
    ["a JSON array", JSON.stringify(ROWS)],
    ["a JSON object", JSON.stringify({ rows: ROWS }, null, 2)],
    ["the puzzle's page", `rows = ["${ROWS.join('", "')}"]`],
    ["source code", `const rows: string[] = ${JSON.stringify(ROWS, null, 2).replaceAll('"', "'")};`],
  ])("%s", (_, input) => {
    expect(readFloor(input)).toMatchObject({ rows: ROWS, notes: [] });
  });

  test.each(["Case 3", "# my floor", "Test 1", "Floor", "My floor,,,,"])(
    "the title %s, with a note",
    (title) => {
      expect(readFloor(`${title}\n\n${text}`)).toMatchObject({
        rows: ROWS,
        notes: [`skipped line 1 as a title: ${title}`],
      });
    },
  );

  test("a whole JSON document is always JSON", () => {
    expect(readFloor('["S\\\\", "\\/."]').rows).toEqual(["S\\", "/."]);
  });
});

test.each([
  ["S.\n..\n\n..\n..", /line 3, column 1: .*two grids.*JSON Lines/],
  ["S,,*", /line 1, column 3: found an empty cell/],
  ["S,.\n.;.", /line 2, column 1: found the cell '.;.'/],
  ["3 4\nS...\n....", /size 3 × 4 above a grid of 2 × 4/],
  ["..x..\nS....", /line 1, column 3: found 'x'/],
  ["..xyz..\nS......", /line 1, column 3: found 'x'/],
  ["ttxt\nS...", /line 1, column 3: found 'x'/],
  [" S.\n.. ", /line 1, column 1: found a blank/],
  ["\nCase 1\n  S , .\n  . , x", /line 4, column 7: found 'x'/],
  [",,,\n.S.", /line 1, column 1: /],
  ['[" S*","** "]', /line 1, column 3: found a blank/],
  ["S…x", /line 1, column 3: found 'x'/],
  ['[\n "S.",\n "\\\\x"\n]', /line 3, column 5: found 'x'/],
  ['rows = ["S\\\\"]', /two readings: S\\\\ as written, or S\\ as escapes/],
  ['rows = ["S.", ".."', /expected \] to close/],
  ['["S."]\n["S*"]', /line 2, .*\.jsonl/],
  ['[["S."], ["S*"]]', /an array as row 1/],
  ["S..\n..", /line 2, column 3: found a row of 2 squares/],
  ["...", /no S/],
  ["S.\n\n.S", /line 3, column 2: found a second S/],
  [" \n", /empty file/],
  [[0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13], /a PNG picture/],
])("refuses %j", (input, message) => {
  expect(() => readFloor(input)).toThrow(message);
});

describe("text around a grid", () => {
  test.each([
    ["S.*\n...\n\nScore: 1", ["skipped line 4 as a remark: Score: 1"]],
    ["S.*\n...\nScore: 1", ["skipped line 3 as a remark: Score: 1"]],
    ["S.*\n...\n\n-1", ["skipped line 4 as a remark: -1"]],
    ["Ada\n\nS.*\n...", ["skipped line 1 as a title: Ada"]],
    ["S,.,*\n.,.,.\n,,\nby Ada,,", ["skipped line 4 as a remark: by Ada,,"]],
    ['["S.*",\n"..."]\nThanks', ["skipped line 3 as a remark: Thanks"]],
    [
      "Hi,\n\n```\nS.*\n...\n```\nThanks!",
      ["skipped line 1 as a title: Hi,", "skipped line 7 as a remark: Thanks!"],
    ],
  ])("is skipped in %j, with a note", (text, notes) => {
    expect(readFloor(text)).toMatchObject({ rows: ["S.*", "..."], notes });
  });

  test.each([
    [".ooo\\\nS.../", /line 1, column 2: found 'o'/],
    [".oooo\\\nS.../", /line 1, column 2: found 'o'/],
    ["S...\\\n.abc/", /line 2, column 2: found 'a'/],
    ["S...\\\nxxxxx", /line 2, column 1: found 'x'/],
    ["S...\\\n\n.....\n\nToxox", /line 5, column 2: found 'o'/],
    ["S,.,.\n.,ore,.", /line 2, column 3: found the cell 'ore'/],
    ["S.\\\n..* and here it leaves", /line 2, column 4: found a space/],
    ["```\nS.\\\n```\n..*", /never closed/],
    ["Case 1\nS.*\nCase 2\nS**", /line 3, column 1: found 'Case 2' between rows/],
    [`S.*${"\nand so on".repeat(11)}`, /line 2, column 1: found more than 10 lines of other text/],
  ])("is not skipped in %j", (text, message) => {
    expect(() => readFloor(text)).toThrow(message);
  });

  test("a first or last row with any slips is never dropped, while one of its squares is left", () => {
    const slips = fc.array(fc.option(fc.constantFrom(..."oxabXO0-_+?")), { minLength: 12, maxLength: 12 });
    fc.assert(
      fc.property(floors, slips, fc.nat(), fc.boolean(), (rows, typed, kept, isFirst) => {
        const at = isFirst ? 0 : rows.length - 1;
        const row = [...rows[at]].map((square, col, { length }) =>
          col === kept % length ? square : (typed[col] ?? square),
        );
        const { rows: read, notes } = tidyGrid(rows.with(at, row.join("")).join("\n"), CART);
        expect([read.length, notes]).toEqual([rows.length, []]);
      }),
      { seed: 30, numRuns: 3000 },
    );
  });

  test("is skipped around games too", () => {
    expect(tidyGames("Game 1: 3 red\n\nThanks!")).toMatchObject({ rows: ["Game 1: 3 red"] });
    expect(tidyGames("Game 1: 3 red\nGame 2: 1\nblue").rows).toHaveLength(3);
  });
});

test("a file of nothing but line ends is refused at a stated limit", () => {
  expect(() => tidyGrid("\n".repeat(2e6), CART)).toThrow(/more than 1000000 lines/);
});

test("a size line above digits is told from a row", () => {
  expect(tidyGrid("2 3\n1 2 3\n4 5 6", DIGITS).rows).toEqual(["123", "456"]);
  expect(tidyGrid("2 2\n12\n34", DIGITS).rows).toEqual(["12", "34"]);
  expect(tidyGrid("7 7\n1 2\n3 4", DIGITS).rows).toEqual(["77", "12", "34"]);
  expect(() => tidyGrid("2 2\n1 2\n3 4", DIGITS)).toThrow(
    /either the size of a 2 × 2 grid or the first row of a 3 × 2/,
  );
  expect(tidyGrid("1x3\n123", DIGITS).rows).toEqual(["1x3", "123"]);
  expect(() => tidyGrid("10,2,3", DIGITS)).toThrow(/the cell '10'/);
});

test("games are respelled, and a slip in the first is kept for the puzzle to report", () => {
  expect(tidyGames("Day 2\n GAME  1 :3 Blue ,4 red;  1 GREEN\r\n").rows).toEqual([
    "Game 1: 3 blue, 4 red; 1 green",
  ]);
  for (const slip of ["Gmae 1: 3 red", "Gmae 1: 3 rde", "Game 1: three red", "Game 1 - 3 rde"]) {
    expect(tidyGames(`${slip}\nGame 2: 1 red`).rows[0]).toBe(slip);
  }
});

test("any ordinary way of saving a floor gives that floor back", () => {
  const saving = fc.record({
    separator: fc.constantFrom("", "", " ", "\t", ",", ";"),
    lower: fc.boolean(),
    indent: fc.constantFrom("", "  ", "\t", "\u00a0"),
    trailing: fc.constantFrom("", " ", "\t", "\u200b"),
    title: fc.constantFrom([], ["Case 3"], ["# my floor"]),
    sized: fc.boolean(),
    fence: fc.constantFrom([], ["```"]),
    end: fc.constantFrom("\n", "\r\n", "\r", "\r\r\n", "\n\n"),
    final: fc.boolean(),
    bom: fc.constantFrom("", "\ufeff"),
    encode: fc.constantFrom(
      (text) => text,
      (text) => Buffer.from(text, "utf16le"),
      utf16be,
    ),
  });
  fc.assert(
    fc.property(floors, saving, (rows, how) => {
      const body = rows.map(
        (row) => how.indent + [...(how.lower ? row.toLowerCase() : row)].join(how.separator) + how.trailing,
      );
      const size = how.sized ? [`${rows.length} ${rows[0].length}`] : [];
      const lines = [...how.title, ...how.fence, ...size, ...body, ...how.fence];
      expect(readFloor(how.encode(how.bom + lines.join(how.end) + (how.final ? how.end : ""))).rows).toEqual(
        rows,
      );
    }),
    { seed: 3, numRuns: 2000 },
  );
});

test("any bytes give rows or an OrecartError", () => {
  const pieces = fc.constantFrom(
    ..."S.*\\/T\n\r ,;\t\"'[]{}=12x…",
    "```",
    "rows",
    '"rows":',
    "Game 1:",
    "null",
  );
  const text = fc.array(pieces, { maxLength: 14 }).map((parts) => Buffer.from(parts.join("")));
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), text, text), (bytes) => {
      for (const read of [
        readFloor,
        () => tidyGames(decodeText(bytes)),
        () => tidyGrid(decodeText(bytes), DIGITS),
      ]) {
        let result = null;
        try {
          result = read(bytes).rows;
        } catch (error) {
          result = error;
        }
        expect(result).toSatisfy((value) => Array.isArray(value) || value instanceof OrecartError);
      }
    }),
    { seed: 4, numRuns: 5000 },
  );
});
