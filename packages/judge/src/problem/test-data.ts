/** A package's cases, with the settings that each inherits from the folders above it. */
import { posix } from "node:path";
import * as v from "valibot";
import type { PackageFiles } from "./files.ts";
import type { ProblemCase, StoredFile } from "./problem.ts";

const scalar = v.pipe(v.union([v.string(), v.number(), v.boolean()]), v.transform(String));
/** The legacy format writes a list as one text, with spaces between its words. */
export const words = v.union([
  v.array(scalar),
  v.pipe(
    scalar,
    v.transform((text): string[] => text.match(/\S+/g) ?? []),
  ),
]);

export const score = v.pipe(scalar, v.transform(Number), v.number());

/** The keys of both formats. Others are for the tools that make a package, and are passed over. */
const SETTINGS = v.partial(
  v.object({
    args: words,
    output_validator_args: words,
    output_validator_flags: v.union([
      words,
      v.pipe(
        v.object({ flags: words }),
        v.transform(({ flags }) => flags),
      ),
    ]),
    full_feedback: v.boolean(),
    grading: v.picklist(["default", "custom"]),
    grader_flags: v.nullable(words),
    on_reject: v.picklist(["break", "continue"]),
    accept_score: score,
    reject_score: score,
    range: words,
    static_validation_score: v.unknown(),
    max_score: v.union([v.number(), v.literal("unbounded")]),
    score_aggregation: v.picklist(["pass-fail", "sum", "min"]),
    require_pass: words,
  }),
);
export type Settings = v.InferOutput<typeof SETTINGS>;

/** A folder below `data`. `own` are the settings in its own file, and `settings` include the inherited ones. */
export type TestFolder = {
  name: string;
  own: Settings;
  settings: Settings;
  /** Whether it has a file of settings, which makes it a group in the format 2025-09. */
  hasSettings: boolean;
  /** Its cases and folders, in the order in which they are judged. */
  items: (ProblemCase | TestFolder)[];
};

export const isFolder = (item: ProblemCase | TestFolder): item is TestFolder => "items" in item;

/** Returns the tree of folders, and all its cases in their order. Each case's `group` is left for the scores to fill. */
export function readTestData(
  files: PackageFiles,
  validatorFlags: string[],
  defaults: Settings,
): { root: TestFolder; cases: ProblemCase[] } {
  const folders = new Map<string, TestFolder>();

  function folderAt(name: string): TestFolder {
    const known = folders.get(name);
    if (known) return known;
    const parent = name === "." ? undefined : folderAt(posix.dirname(name));
    const paths = ["testdata", "test_group"].map((file) => posix.join("data", name, `${file}.yaml`));
    const own = Object.assign({}, ...paths.map((path) => files.yaml(path, SETTINGS)));
    const settings = { ...(parent?.settings ?? defaults), ...own };
    const folder = { name, own, settings, hasSettings: paths.some((path) => files.get(path)), items: [] };
    folders.set(name, folder);
    parent?.items.push(folder);
    return folder;
  }

  const all = files.below("data");
  const withFiles = new Set(all.flatMap(([path]) => /^(.*?)\.files\//.exec(path)?.[1] ?? []));
  const inputs = all.filter(
    ([path]) => /^(?:sample|secret)\/.*\.in$/.test(path) && !path.includes(".files/"),
  );
  // The order is that of the names without their endings.
  const keyOf = ([path]: [string, StoredFile]) => path.replace(/\.in$/, "").replaceAll("/", "\0");
  const cases = inputs
    .sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1))
    .map(([path, input]): ProblemCase => {
      const id = path.replace(/\.in$/, "");
      const folder = folderAt(posix.dirname(id));
      const settings = { ...folder.settings, ...files.yaml(`data/${id}.yaml`, SETTINGS) };
      const found = {
        id,
        group: "",
        isPublic: settings.full_feedback ?? id.startsWith("sample/"),
        input,
        answer: answerOf(files, id),
        files: withFiles.has(id) ? Object.fromEntries(files.below(`data/${id}.files`)) : {},
        args: settings.args ?? [],
        validatorArgs: [
          ...validatorFlags,
          ...(settings.output_validator_args ?? settings.output_validator_flags ?? []),
        ],
      };
      folder.items.push(found);
      return found;
    });
  if (cases.length === 0) throw new Error("found no .in file under data/sample or data/secret");
  return { root: folderAt("."), cases };
}

function answerOf(files: PackageFiles, id: string): StoredFile {
  const answer = files.get(`data/${id}.ans`);
  if (answer) return answer;
  throw new Error(`data/${id}.in has no ${posix.basename(id)}.ans beside it`);
}

export function casesIn({ items }: TestFolder): ProblemCase[] {
  return items.flatMap((item) => (isFolder(item) ? casesIn(item) : item));
}
