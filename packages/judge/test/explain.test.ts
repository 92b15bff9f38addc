import { pageName } from "@orecart/classroom";
import { feedbackPage } from "@orecart/grading/feedback";
import { puzzleSuite } from "@orecart/judge";
import { expect, test } from "vitest";
import { BARE, cart, grade, suiteOf } from "./judging.ts";

const { suite } = await puzzleSuite(cart);
const area = ({ rows }) => rows.length * rows[0].length;

test("a failure on a large floor is shrunk to a few squares", async () => {
  const large = suiteOf(...suite.cases.filter(({ id }) => id.startsWith("tour")).map(({ rows }) => rows));
  const { failure } = await grade(BARE.replace("parities & bit ?", "!(parities & bit) ?"), { suite: large });
  expect(area(failure)).toBeLessThanOrEqual(16);
});

test("an endless run on a large floor is shrunk too", async () => {
  const large = suiteOf([".........", ".#.S..*#.", "....T....", "........."]);
  const { verdict, failure } = await grade(BARE.replace("seen.add(state);", ""), { suite: large, work: 1 });
  expect([verdict, failure.rows, failure.expected]).toEqual(["time-limit", ["#S#"], -1]);
});

test.each([
  ["shared-tally", /const place = .*/, "const place = 0;"],
  ["step-cap", "seen.has(state)", "seen.has(state) || seen.size > 12345"],
  ["no-loop-test", "seen.add(state);", ""],
  [undefined, /if \(seen.has.*\n.*\n/, "if (++seen.steps > 10 ** 7) return -1; seen.steps ||= 0;"],
  [undefined, "return taken.size;", "return taken.size === 7 ? 8 : taken.size;"],
  [undefined, "return taken.size;", "return taken.size === 7 ? -1 : taken.size;"],
])("the mistake named is %s", async (id, from, to) => {
  const result = await grade(BARE.replace(from, to), { suite, work: 1 });
  expect(result.verdict).not.toBe("accepted");
  expect(result.mistake?.id).toBe(id);
});

test("state left over from an earlier call is noticed, with the call that left it", async () => {
  const source = `const taken = new Set();\n${BARE.replace(/const taken.*/, "")}`;
  const result = await grade(source, { suite: suiteOf(["S.*"], ["S."], ["S*"]) });
  expect(result).toMatchObject({
    verdict: "wrong-answer",
    failed: [1, 2],
    mistake: { id: "leftover-state" },
    failure: { rows: ["S."], expected: 0, got: "1", after: [["S.*"]] },
  });
});

test("a page has the floor, the path, both answers and the output, all as text", async () => {
  const source = 'function oreRun() { console.log("```\\n<img src=x>\\x1b[2J"); return "[a](b)"; }';
  const page = feedbackPage("<b>Zoë</b>", await grade(source, { suite: suiteOf(["S"]) }), {
    puzzle: cart,
    grading: await cart.grading(),
  });
  expect(page).toContain("# Feedback for \\<b\\>Zoë\\</b\\>");
  expect(page).toContain('- Expected: 0\n- Got: "\\[a\\](b)"');
  expect(page).toContain("````text\n```\n<img src=x>\\x1b[2J\n````");
  expect(page).toContain("It leaves the floor after 0 steps, with 0 ore.");
});

test("pages get safe names that differ, whatever the case", () => {
  const taken = new Set();
  const names = ["../../x", "CON", "Zoë Ng", "zoë ng", "zoë ng", "///", "a".repeat(300)].map((name) =>
    pageName(name, "", "class.zip", taken),
  );
  expect(names.slice(0, 3)).toEqual(["x.md", "CON-page.md", "Zoë-Ng.md"]);
  expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(names.length);
  for (const name of names) expect(name).toMatch(/^[\p{L}\d-]{1,60}\.md$/u);
});
