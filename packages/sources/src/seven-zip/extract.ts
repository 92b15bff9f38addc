/**
 * 7-Zip writes every member's bytes to its standard output, end to end. Its log, which is not buffered, names each
 * member before those bytes and reports any error after them. So the log shows where one member ends and the next
 * begins.
 */
import { asBuffer } from "../entry.ts";
import { runCommand } from "./command.ts";
import type { Defect, UnpackRequest } from "./threads.ts";

export type Sink = {
  begin(name: string): void;
  write(bytes: Uint8Array): void;
  end(defect?: Defect): void;
};

const PROBLEM_PATTERNS: [Defect, RegExp][] = [
  ["encrypted", /Wrong password/],
  ["method", /Unsupported Method/i],
  ["truncated", /Unexpected end|Unavailable|Missing volume/],
  ["stray", /data after the end/],
  ["memory", /memory/i],
];

/**
 * This many bytes or more after the last member may be further members behind a damaged header. Fewer are only
 * stray bytes.
 */
const SMALLEST_HEADER = 16;

const problemIn = (text: string) => PROBLEM_PATTERNS.find(([, pattern]) => pattern.test(text))?.[0];

/** Sends each member to `sink`. Returns the defect with the archive as a whole, if there is one. */
export async function extract(
  { type, ranges, hasOwnNames }: UnpackRequest,
  sink: Sink,
): Promise<Defect | undefined> {
  const links = hasOwnNames ? await linksIn(type, ranges) : undefined;
  if (links === "encrypted") return links;
  let member: { defect?: Defect } | undefined;
  let whole: Defect | undefined;
  let tailBytes = 0;
  let isOverCap = false;
  let hasBadMember = false;
  let hasSummary = false;
  const diagnose = (defect: Defect = "damaged") => (isOverCap && defect !== "stray" ? "memory" : defect);

  const log = lines(([first, ...rest]) => {
    // 7-Zip logs the mark before a member's name as a separate write, so an archive's comment cannot imitate it.
    if (first === "- " || first === "T ") {
      if (member) sink.end(member.defect);
      const name = rest.join("").slice(0, -1);
      member = { defect: links?.has(name) ? "link" : undefined };
      sink.begin(name);
    } else if (member && first.startsWith("ERROR: ") && rest[0] === " : ") {
      member.defect = diagnose(problemIn(first));
      hasBadMember = true;
    } else if (/^(?:Everything is Ok|Sub items Errors|Archives with|Size:)/.test(first)) hasSummary = true;
    else if (first.startsWith("ERRORS:")) whole ??= "damaged";
    else if (first === "Tail Size") tailBytes = Number(rest[1]);
    else if (!rest.includes(" = ") && problemIn(first) !== "stray") whole = problemIn(first) ?? whole;
  });
  const overCap = () => {
    isOverCap = true;
  };
  // `-p?` gives a wrong password, so that each encrypted member gets its own error. With no password, the first
  // would end the command.
  const isOk = await runCommand(["x", `-t${type}`, "-so", "-bb1", "-bso2", "-bse2", "-p?"], ranges, {
    output: sink.write,
    log,
    overCap,
  });
  // If 7-Zip failed and logged no summary, it broke off inside the last member.
  if (member) sink.end(member.defect ?? (isOk || hasSummary ? undefined : diagnose(whole)));
  if (!isOk && (whole || !(hasBadMember && hasSummary))) return diagnose(whole);
  if (tailBytes === 0 || !hasOwnNames) return undefined;
  return tailBytes < SMALLEST_HEADER ? "stray" : "damaged";
}

/**
 * Finds the members that are links, because extracting one gives its target as if that were a file's content.
 * Returns "encrypted" if the names themselves are encrypted.
 */
async function linksIn(type: string, ranges: UnpackRequest["ranges"]): Promise<Set<string> | "encrypted"> {
  const links = new Set<string>();
  let path = "";
  let asksForPassword = false;
  const output = lines((writes) => {
    const line = writes.join("").slice(0, -1);
    if (line.startsWith("Path = ")) path = line.slice("Path = ".length);
    else if (/^(?:Attributes = (?:\S* )?l[-r]|(?:Symbolic|Hard) Link = .)/.test(line)) links.add(path);
  });
  const listeners = {
    output(bytes: Uint8Array) {
      // The prompt for a password has no line end, so it is looked for in the raw output. It gets no answer, which
      // ends the command.
      asksForPassword ||= path === "" && asBuffer(bytes).includes("Enter password");
      output(bytes);
    },
    log() {},
    overCap() {},
  };
  const isOk = await runCommand(["l", `-t${type}`, "-slt"], ranges, listeners);
  return asksForPassword && !isOk ? "encrypted" : links;
}

/** Makes a listener that gathers writes into lines, and calls `onLine` with the writes that made up each line. */
function lines(onLine: (writes: string[]) => void): (bytes: Uint8Array) => void {
  let writes: string[] = [];
  return (bytes) => {
    writes.push(asBuffer(bytes).toString());
    if (bytes[bytes.length - 1] !== 0x0a) return;
    onLine(writes);
    writes = [];
  };
}
