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
    accept_score: v.pipe(scalar, v.transform(Number), v.number()),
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
  cases: ProblemCase[];
  folders: TestFolder[];
};

/** Returns the tree of folders, and all its cases in their order. Each case's `group` is left for the scores to fill. */
export function readTestData(
  files: PackageFiles,
  validatorFlags: string[],
): { root: TestFolder; cases: ProblemCase[] } {
  const folders = new Map<string, TestFolder>();

  function folderAt(name: string): TestFolder {
    const known = folders.get(name);
    if (known) return known;
    const parent = name === "." ? undefined : folderAt(posix.dirname(name));
    const own = Object.assign(
      {},
      ...["testdata", "test_group"].map((file) =>
        files.yaml(posix.join("data", name, `${file}.yaml`), SETTINGS),
      ),
    );
    const folder = { name, own, settings: { ...parent?.settings, ...own }, cases: [], folders: [] };
    folders.set(name, folder);
    parent?.folders.push(folder);
    return folder;
  }

  const all = files.below("data");
  const withFiles = new Set(all.flatMap(([path]) => /^(.*?)\.files\//.exec(path)?.[1] ?? []));
  const inputs = all.filter(
    ([path]) => /^(?:sample|secret)\/.*\.in$/.test(path) && !path.includes(".files/"),
  );
  const cases = inputs.map(([path, input]): ProblemCase => {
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
    folder.cases.push(found);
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

export function casesIn({ cases, folders }: TestFolder): ProblemCase[] {
  return [...cases, ...folders.flatMap(casesIn)];
}
