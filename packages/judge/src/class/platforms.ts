/** How five learning platforms name what is in a class download. */
import { parse } from "yaml";
import type { Item, Platform } from "./learner.ts";

export const GRADESCOPE_NAMES = "submission_metadata.yml";
export const BLACKBOARD_RECEIPT = /_attempt_\d{4}(?:-\d\d){5}\.txt$/;

const moodle: Platform = () => (item) => {
  const [, name, id = "", path] =
    /^(.+?)(?:_(\d*))?_assignsubmission_[a-z]+(?:_(.*))?$/.exec(item.name) ?? [];
  return name ? { name, id, path } : undefined;
};

const BLACKBOARD = /^(.+_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/;

const blackboard: Platform = (items) => {
  // Both the assignment's title and a user name may hold underscores, but only the title is the same throughout.
  const heads = [...new Set(items.flatMap(({ name }) => BLACKBOARD.exec(name)?.[1] ?? []))];
  let title = heads[0]?.replace(/[^_]*$/, "") ?? "";
  for (const head of heads) while (!head.startsWith(title)) title = title.replace(/[^_]*_$/, "");
  const userOf = (head: string) => (title ? head.slice(title.length) : head.replace(/^.*_/, ""));

  const fullNames = new Map<string, string>();
  for (const { name, files } of items) {
    const head = BLACKBOARD_RECEIPT.test(name) && BLACKBOARD.exec(name)?.[1];
    const fullName = head && /^Name: (.{1,200}) \(.*\)/.exec(files[0].text ?? "")?.[1];
    if (head && fullName) fullNames.set(head, fullName);
  }
  return (item) => {
    const [, head, attempt, path] = BLACKBOARD.exec(item.name) ?? [];
    if (!head) return undefined;
    return { name: fullNames.get(head) ?? userOf(head), id: userOf(head), attempt, path, isReceipt: !path };
  };
};

const BRIGHTSPACE =
  /^(\d+)-\d+ - (.+?) - (?:([a-z]{3})[a-z]*\.? (\d\d?)|(\d\d?) ([a-z]{3})[a-z]*\.?),? (\d{4}) (\d\d?)[:_]?(\d\d)\s?(?:([ap])m)?(?: - (.+))?$/i;
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

const brightspace: Platform = () => (item) => {
  const match = BRIGHTSPACE.exec(item.name);
  if (!match) return undefined;
  const [, id, name, monthFirst, daySecond, dayFirst, monthSecond, year, hour, minute, half, path] = match;
  const month = MONTHS.indexOf((monthFirst ?? monthSecond).toLowerCase());
  if (month < 0) return undefined;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  const time = Date.UTC(Number(year), month, Number(daySecond ?? dayFirst), hours, Number(minute));
  return { name, id, path, attempt: new Date(time).toISOString() };
};

const gradescope: Platform = (items) => {
  const records = readRecords(items.find(({ name }) => name === GRADESCOPE_NAMES));
  return (item) => {
    const id = /^submission_(\d+)$/.exec(item.name)?.[1];
    if (!id) return undefined;
    const submitters = records?.[item.name]?.[":submitters"];
    const names = Array.isArray(submitters)
      ? submitters.flatMap((submitter) => submitter?.[":name"] ?? [])
      : [];
    if (names.length > 0) return { name: names.join(" & "), id };
    return { name: item.name, id, note: `found no name in ${GRADESCOPE_NAMES}` };
  };
};

function readRecords(
  item: Item | undefined,
): Record<string, Record<string, unknown> | undefined> | undefined {
  try {
    return parse(item?.files[0].text ?? "", {
      schema: "failsafe",
      logLevel: "error",
      uniqueKeys: false,
      maxAliasCount: -1,
    });
  } catch {
    // Each row then says that its name is missing.
    return undefined;
  }
}

const CANVAS =
  /^(?:LATE_)?(anon)_(?:LATE_)?([a-z\d]+)_(\d+)_(.+)$|^(.+?)_(?:LATE_)?(\d+)_(?:(\d+)_(.+)|(?:text|link)\.html)$/i;

const canvas: Platform = () => (item) => {
  const match = CANVAS.exec(item.name);
  if (!match) return undefined;
  const [name, id, upload, path] = match[1] ? match.slice(1) : match.slice(5);
  return { name: match[1] ? `${name}_${id}` : name, id, upload: Number(upload ?? 0), path };
};

/** In the order to try them. Canvas has the loosest pattern. */
export const PLATFORMS = { moodle, blackboard, brightspace, gradescope, canvas };
