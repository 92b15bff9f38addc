/** What a solution must return, as told from the suite's answers. */
import type { Suite, Value } from "@orecart/grading";

/** `json` is anything else, such as a list. */
export type Kind = "whole" | "fraction" | "text" | "boolean" | "json";

export type AnswerType = { name: string; kind: Kind; typeScript: string };

export function answerTypesOf({ answers, cases }: Suite): AnswerType[] {
  return answers.map((name, at) => {
    const values = cases.map(({ expected }) => expected[at]);
    return { name, kind: kindOf(values), typeScript: typeOf(values) };
  });
}

function kindOf(values: Value[]): Kind {
  const areAll = (type: string) => values.every((value) => typeof value === type);
  if (areAll("number")) return values.every(Number.isSafeInteger) ? "whole" : "fraction";
  if (areAll("string")) return "text";
  return areAll("boolean") ? "boolean" : "json";
}

/** An object's keys are left out, since they could be part of a secret answer. */
function typeOf(values: readonly Value[]): string {
  const lists = values.filter((value) => Array.isArray(value));
  const objects = values.filter(
    (value) => typeof value === "object" && value !== null && !Array.isArray(value),
  );
  const types = new Set<string>(values.flatMap((value) => (typeof value === "object" ? [] : typeof value)));
  if (lists.length > 0) types.add(`${typeOf(lists.flat()).replace(/^.* \| .*$/, "($&)")}[]`);
  if (objects.length > 0)
    types.add(`Record<string, ${typeOf(objects.flatMap((each) => Object.values(each as object)))}>`);
  if (values.includes(null)) types.add("null");
  return [...types].join(" | ") || "unknown";
}
