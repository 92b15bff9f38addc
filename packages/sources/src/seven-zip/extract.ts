/**
 * 7-Zip writes every member's bytes to its standard output, end to end. Its log, which is not buffered, names each
 * member before those bytes and tells of any error after them, so the two together give the members apart.
 */
import { runCommand } from "./command.ts";
import type { Request, Trouble } from "./protocol.ts";

export type Sink = {
  begin(name: string): void;
  write(bytes: Uint8Array): void;
  end(trouble?: Trouble): void;
};

const TROUBLES: [Trouble, RegExp][] = [
  ["encrypted", /Wrong password/],
  ["method", /Unsupported (?:Method|feature)/i],
  ["truncated", /Unexpected end|Unavailable|Missing volume/],
  ["stray", /data after the end/],
  ["memory", /memory/i],
];

const troubleIn = (text: string) => TROUBLES.find(([, pattern]) => pattern.test(text))?.[0];

/** Returns the trouble with the archive as a whole, if any. */
export async function extract(
  { type, parts, findsLinks }: Request,
  sink: Sink,
): Promise<Trouble | undefined> {
  const links = findsLinks ? await linksIn(type, parts) : undefined;
  let member: { trouble?: Trouble } | undefined;
  let whole: Trouble | undefined;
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
    else if (!rest.includes(" = ")) whole = troubleIn(first + rest.join("")) ?? whole;
  });
  const overCap = () => {
    isOverCap = true;
  };
  const isOk = await runCommand(["x", `-t${type}`, "-so", "-bb1", "-bso2", "-bse2"], parts, {
    output: sink.write,
    log,
    overCap,
  });
  // Without the summary, it broke off inside the last member.
  if (member) sink.end(member.trouble ?? (isOk || hasSummary ? undefined : blame(whole)));
  return whole || !(isOk || (hasBadMember && hasSummary)) ? blame(whole) : undefined;
}

/** A link's target would come out as if it were a file's content. */
async function linksIn(type: string, parts: Request["parts"]): Promise<Set<string>> {
  const links = new Set<string>();
  let path = "";
  const output = lines((writes) => {
    const line = writes.join("").slice(0, -1);
    if (line.startsWith("Path = ")) path = line.slice("Path = ".length);
    else if (/^(?:Attributes = (?:\S* )?l[-r]|(?:Symbolic|Hard) Link = .)/.test(line)) links.add(path);
  });
  await runCommand(["l", `-t${type}`, "-slt"], parts, { output, log() {}, overCap() {} });
  return links;
}

/** Gives each line as the writes that made it. */
function lines(onLine: (writes: string[]) => void): (bytes: Uint8Array) => void {
  let writes: string[] = [];
  return (bytes) => {
    writes.push(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString());
    if (bytes[bytes.length - 1] !== 0x0a) return;
    onLine(writes);
    writes = [];
  };
}
