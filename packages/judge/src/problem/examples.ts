/** A package's own submissions, and what it expects of each. */

import type { Learner, LearnerFile } from "@orecart/classroom/learners";
import { decodeText } from "@orecart/core/text";
import type { CaseResult, Verdict } from "@orecart/grading";
import { listed } from "@orecart/messages";
import { languageOf } from "@orecart/sandbox/program";
import picomatch from "picomatch";
import { parse } from "yaml";
import { type Problem, readStored, withConstants } from "./problem.ts";
import { LANGUAGE_CODES } from "./submission-rules.ts";

export type Outcome = { verdict: Verdict; cases: CaseResult[]; share: number };

export type Example = {
  /** Its name is its path below `submissions`, such as `accepted/short.py`. */
  learner: Learner;
  /** The verdict that it must get, in words. */
  expected: string;
  isAccepted: boolean;
  /** Whether it must finish this case in time, so that an inferred time limit has to allow for it. */
  boundsLimit(caseId: string): boolean;
  /** Says how an outcome differs from what is expected, or returns undefined if it does not. */
  findSurprise(outcome: Outcome): string | undefined;
};

/** Every case must get a verdict that is `permitted`, and some case one that is `required`. */
type Rule = {
  permitted?: string[];
  required?: string[];
  entrypoint?: string;
  language?: string;
  use_for_time_limit?: boolean | string;
};

const CODES: Partial<Record<Verdict, string>> = {
  accepted: "AC",
  "wrong-answer": "WA",
  "time-limit": "TLE",
  "memory-limit": "RTE",
  "runtime-error": "RTE",
};

/** What each of the format's folders stands for, and its rule in the format 2025-09. */
const FOLDERS: Record<string, (Rule & { expected: string }) | undefined> = {
  accepted: { expected: "accepted", permitted: ["AC"] },
  partially_accepted: { expected: "partly accepted", required: ["RTE", "TLE", "WA"] },
  rejected: { expected: "rejected", required: ["RTE", "TLE", "WA"] },
  wrong_answer: { expected: "wrong-answer", permitted: ["AC", "WA"], required: ["WA"] },
  time_limit_exceeded: { expected: "time-limit", permitted: ["AC", "TLE"], required: ["TLE"] },
  run_time_error: { expected: "runtime-error", permitted: ["AC", "RTE"], required: ["RTE"] },
  brute_force: { expected: "rejected", permitted: ["AC", "RTE", "TLE"], required: ["RTE", "TLE"] },
};

export function examplesOf(problem: Problem): Example[] {
  const { "submissions.yaml": settings, ...files } = problem.submissions;
  const given: Record<string, Rule | null> = (settings && parse(decodeText(readStored(settings)))) ?? {};
  const names = new Set(Object.keys(files).flatMap((path) => /^[^/]+\/[^/]+/.exec(path) ?? []));
  return [...names].map((name) => {
    const [folder] = name.split("/");
    const others = Object.entries(given).filter(([glob]) => glob !== folder && matches(glob, name));
    // In submissions.yaml, the key `accepted` changes that folder's usual rule, while `accepted/*.py` adds a second rule.
    const rules: Rule[] = [{ ...FOLDERS[folder], ...given[folder] }, ...others.map(([, rule]) => rule ?? {})];
    const isRedefined = given[folder]?.permitted || given[folder]?.required;
    return {
      learner: learnerOf(name, problem, Object.assign({}, ...rules)),
      expected: (!isRedefined && FOLDERS[folder]?.expected) || describe(rules[0]),
      isAccepted: String(rules[0].permitted) === "AC",
      boundsLimit: (id) =>
        problem.isLegacy ? folder === "accepted" : rules.some((rule) => forbidsSlowness(rule, id)),
      findSurprise({ verdict, cases, share }) {
        if (!CODES[verdict]) return `it got ${verdict}`;
        if (folder === "partially_accepted" && share === 0) return "it earns no points";
        // The legacy tools stop at the first failure, so only that one is held to the folder.
        const counted = problem.isLegacy ? [{ id: "", verdict }] : cases;
        return rules.map((rule) => findBreach(rule, counted)).find(Boolean);
      },
    };
  });
}

/** A pattern matches a path if it matches that, or any folder above it. */
function matches(glob: string, path: string): boolean {
  const parts = path.split("/");
  const isMatch = picomatch(glob, { noglobstar: true, nobracket: true });
  return parts.some((_, at) => isMatch(parts.slice(0, at + 1).join("/")));
}

/** A rule may hold further rules, each under a pattern for the cases that it is about. */
function innerRulesOf(rule: Rule): [string, Rule][] {
  return Object.entries(rule).filter(([key, inner]) => /^(?:sample|secret|[*{])/.test(key) && inner) as [
    string,
    Rule,
  ][];
}

function forbidsSlowness(rule: Rule, caseId: string): boolean {
  const { permitted, use_for_time_limit: use } = rule;
  if (use === "lower" || (use !== false && permitted && !permitted.includes("TLE"))) return true;
  return innerRulesOf(rule).some(([glob, inner]) => matches(glob, caseId) && forbidsSlowness(inner, caseId));
}

function findBreach(rule: Rule, cases: Pick<CaseResult, "id" | "verdict">[]): string | undefined {
  const { permitted, required } = rule;
  const odd = cases.find(({ verdict }) => permitted && !permitted.includes(CODES[verdict] ?? ""));
  if (odd) return `${odd.id || "it"} got ${odd.verdict}`;
  if (required && cases.length > 0 && !cases.some(({ verdict }) => required.includes(CODES[verdict] ?? "")))
    return `no case got ${required.join(" or ")}`;
  return innerRulesOf(rule)
    .map(([glob, inner]) =>
      findBreach(
        inner,
        cases.filter(({ id }) => matches(glob, id)),
      ),
    )
    .find(Boolean);
}

function describe({ permitted, required }: Rule): string {
  const parts = [permitted && `only ${listed(permitted, 4)}`, required && `some ${required.join(" or ")}`];
  return parts.filter(Boolean).join("; ") || "any verdict";
}

function learnerOf(
  name: string,
  { submissions, constants }: Problem,
  { entrypoint, language }: Rule,
): Learner {
  const own = Object.entries(submissions).filter(([path]) => `${path}/`.startsWith(`${name}/`));
  const files = own.map(([label, stored]): LearnerFile => {
    const path = label === name ? name.split("/")[1] : label.slice(name.length + 1);
    const codes = LANGUAGE_CODES[languageOf(path)?.name ?? ""];
    if (language && codes && !codes.includes(language))
      return {
        label,
        path,
        holder: name,
        problem: `submissions.yaml gives its language as ${language}, and its ending does not`,
      };
    try {
      return { label, path, holder: name, text: withConstants(decodeText(readStored(stored)), constants) };
    } catch {
      return { label, path, holder: name };
    }
  });
  return { name, id: "", files, notes: [], entry: entrypoint };
}
