/**
 * A JVM offers no way to step in when a file is opened or the process is ended, so those calls are rewritten to go
 * through the harness. Line numbers are kept, so that errors still point at the learner's lines.
 */

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[\s\S]*?\*\/|"""(?:\\[\s\S]|[^\\])*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

/** A comma between these does not end an argument. */
const TYPE_ARGUMENTS = /<[\w\s,.?<>[\]]{1,200}>(?=\s*\()/g;

/** Calls whose first argument is a file, each with the method of the harness's `Inputs` that it is passed through. */
const READERS: [call: RegExp, method: string][] = [
  [/\bnew\s+(?:java\.io\.)?(FileReader|FileInputStream|RandomAccessFile)\s*\(/g, "read"],
  [/\b(FileChannel)\.open\s*\(/g, "read"],
  [/\bnew\s+(?:java\.util\.)?(Scanner)\s*\(/g, "scan"],
  [
    /\b(Files)\s*\.\s*(?:readAllLines|readAllBytes|readString|lines|newBufferedReader|newInputStream|size)\s*\(/g,
    "read",
  ],
  [/\b(Files)\s*\.\s*(?:exists|notExists|isReadable|isRegularFile)\s*\(/g, "look"],
];
/** Captures the name of one of those methods of `Files`, where it is imported by itself. */
const STATIC_IMPORT =
  /\bimport\s+static\s+java\.nio\.file\.Files\.(read\w+|lines|new\w+(?:Reader|InputStream))\b/g;

/** Names that are replaced by the harness's own. */
const REPLACED: [name: RegExp, replacement: string][] = [
  [/(?<=\bnew\s+)(?:java\.io\.)?(File)(?=\s*\()/g, "orecart.Inputs.AnyFile"],
  [/(?<![\w.])(System)(?=\.exit\s*\()/g, "orecart.Case"],
  [/(?<![\w.])(Runtime)\.getRuntime\(\)(?=\.addShutdownHook\()/g, "orecart.Case"],
  [/(?<![\w.])(?:java\.lang\.)?(Thread)(?=\.sleep\s*\()/g, "orecart.Case"],
  [/\.toFile\(\)/g, ".toString().transform(orecart.Inputs::file)"],
  [/(?<![\w.])(ClassLoader)(?=\.getSystemResource(?:AsStream)?\s*\()/g, "orecart.Inputs"],
];

const UNIT_SLEEP = /(?<![\w.])(?:java\.util\.concurrent\.)?(TimeUnit)\.([A-Z]+)\.sleep\(/g;

/** Returns the text with comments and the insides of literals blanked out. Every index stays what it was. */
export function codeOf(text: string): string {
  return text.replace(COMMENT_OR_LITERAL, (found) => found.replace(/[^\n"]/g, " "));
}

/** `ownNames` are the learner's own types, which hide those of Java's library. */
export function withHarnessCalls(text: string, ownNames: ReadonlySet<string>): string {
  const code = codeOf(text).replace(TYPE_ARGUMENTS, (found) => found.replaceAll(",", " "));
  const edits: { start: number; end: number; text: string }[] = [];
  const found = (pattern: RegExp) => [...code.matchAll(pattern)].filter(([, type]) => !ownNames.has(type));
  const imported = [...code.matchAll(STATIC_IMPORT)].map(([, name]): [RegExp, string] => [
    new RegExp(String.raw`(?<=[=(,:]\s*|\breturn\s+)${name}\s*\(`, "g"),
    "read",
  ]);
  for (const [call, method] of [...READERS, ...imported]) {
    for (const { 0: head, index } of found(call)) {
      const start = index + head.length;
      const end = endOfArgument(code, start);
      edits.push({ start, end: start, text: `orecart.Inputs.${method}(` }, { start: end, end, text: ")" });
    }
  }
  for (const { 0: old, 2: unit, index } of found(UNIT_SLEEP))
    edits.push({
      start: index,
      end: index + old.length,
      text: `orecart.Case.sleep(java.util.concurrent.TimeUnit.${unit}, `,
    });
  for (const [name, replacement] of REPLACED)
    for (const { 0: old, index } of found(name))
      edits.push({ start: index, end: index + old.length, text: replacement });
  return edits
    .sort((a, b) => b.start - a.start)
    .reduce((edited, edit) => edited.slice(0, edit.start) + edit.text + edited.slice(edit.end), text);
}

function endOfArgument(code: string, start: number): number {
  let depth = 0;
  for (let at = start; at < code.length; at++) {
    if (depth === 0 && ",)".includes(code[at])) return at;
    if ("([{".includes(code[at])) depth++;
    else if (")]}".includes(code[at])) depth--;
  }
  return code.length;
}
