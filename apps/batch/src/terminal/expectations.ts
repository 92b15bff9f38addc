import { grouped, printable } from "@orecart/messages";
import type { Expectations } from "@orecart/pipeline";
import { paint } from "./print.ts";

export function expectationLines({ outcomes, key }: Expectations): string[] {
  const { yes, no, unlisted, missing } = outcomes;
  const problems = Object.entries({
    differ: no,
    "not in the expected file": unlisted,
    "missing from the inputs": missing,
  });
  return [
    `expected  ${grouped(yes.count)} match`,
    ...problems
      .filter(([, { count }]) => count > 0)
      .map(([label, { count, names }]) => {
        const shown = names.map(printable).join(", ") + (count > names.length ? ", …" : "");
        return `          ${paint("red", `${grouped(count)} ${label}`)}: ${shown}`;
      }),
    ...(yes.count + no.count === 0 && unlisted.count > 0
      ? [`          no name paired up: write them as the ${key} column does, with their folder or archive`]
      : []),
  ];
}
