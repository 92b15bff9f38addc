/**
 * 7-Zip writes every member's bytes to its standard output, end to end. Its log, which is not buffered, names each
 * member before those bytes and tells of any error after them, so the two together give the members apart.
 */
import { asBuffer } from "../entry.ts";
import { runCommand } from "./command.ts";
import type { Request, Trouble } from "./protocol.ts";

export type Sink = {
  begin(name: string): void;
  write(bytes: Uint8Array): void;
  end(trouble?: Trouble): void;
};

const TROUBLES: [Trouble, RegExp][] = [
  ["encrypted", /Wrong password/],
  ["method", /Unsupported Method/i],
  ["truncated", /Unexpected end|Unavailable|Missing volume/],
  ["stray", /data after the end/],
  ["memory", /memory/i],
];

/** More than this after the last member may be other members, behind a header that is spoilt. */
const SMALLEST_HEADER = 16;

const troubleIn = (text: string) => TROUBLES.find(([, pattern]) => pattern.test(text))?.[0];

/** Returns the trouble with the archive as a whole, if any. */
export async function extract(
  { type, parts, hasOwnNames }: Request,
  sink: Sink,
): Promise<Trouble | undefined> {
  const links = hasOwnNames ? await linksIn(type, parts) : undefined;
  if (links === "encrypted") return links;
  let member: { trouble?: Trouble } | undefined;
  let whole: Trouble | undefined;
  let tailBytes = 0;
  let isOverCap = false;
  let hasBadMember = false;
  let hasSummary = false;
  const blame = (trouble: Trouble = "damaged") => (isOverCap && trouble !== "stray" ? "memory" : trouble);

  const log = lines(([first, ...rest]) => {
    // The mark is a write of its own, which no archive's comment can imitate.
    if (first === "- " || first === "T ") {
      if (member) sink.end(member.trouble);
      const name = rest.join("").slice(0, -1);
      member = { trouble: links?.has(name) ? "link" : undefined };
      sink.begin(name);
    } else if (member && first.startsWith("ERROR: ") && rest[0] === " : ") {
      member.trouble = blame(troubleIn(first));
      hasBadMember = true;
    } else if (/^(?:Everything is Ok|Sub items Errors|Archives with|Size:)/.test(first)) hasSummary = true;
    else if (first.startsWith("ERRORS:")) whole ??= "damaged";
    else if (first === "Tail Size") tailBytes = Number(rest[1]);
    else if (!rest.includes(" = ") && troubleIn(first) !== "stray") whole = troubleIn(first) ?? whole;
  });
  const overCap = () => {
    isOverCap = true;
  };
  // A wrong password gets each encrypted member its own error, where none would end the command.
  const isOk = await runCommand(["x", `-t${type}`, "-so", "-bb1", "-bso2", "-bse2", "-p?"], parts, {
    output: sink.write,
    log,
    overCap,
  });
  // Without the summary, it broke off inside the last member.
  if (member) sink.end(member.trouble ?? (isOk || hasSummary ? undefined : blame(whole)));
  if (!isOk && (whole || !(hasBadMember && hasSummary))) return blame(whole);
  if (tailBytes === 0 || !hasOwnNames) return undefined;
  return tailBytes < SMALLEST_HEADER ? "stray" : "damaged";
}

/** A link's target would come out as if it were a file's content. This also finds names that are encrypted. */
async function linksIn(type: string, parts: Request["parts"]): Promise<Set<string> | "encrypted"> {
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
      // The question ends no line. It gets no answer, which ends the command.
      asksForPassword ||= path === "" && asBuffer(bytes).includes("Enter password");
      output(bytes);
    },
    log() {},
    overCap() {},
  };
  const isOk = await runCommand(["l", `-t${type}`, "-slt"], parts, listeners);
  return asksForPassword && !isOk ? "encrypted" : links;
}

/** Gives each line as the writes that made it. */
function lines(onLine: (writes: string[]) => void): (bytes: Uint8Array) => void {
  let writes: string[] = [];
  return (bytes) => {
    writes.push(asBuffer(bytes).toString());
    if (bytes[bytes.length - 1] !== 0x0a) return;
    onLine(writes);
    writes = [];
  };
}
