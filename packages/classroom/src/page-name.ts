import { createHash } from "node:crypto";

const RESERVED = /^(?:con|prn|aux|nul|com\d|lpt\d)$/i;
const LONGEST = 50;

/**
 * A file name that is safe on every system and is not yet in `taken`, to which it is added.
 * Naming a whole class in order gives each learner the same page in every run and every shard.
 */
export function pageName(name: string, id: string, submission: string, taken: Set<string>): string {
  const words = (id === "" || name.endsWith(id) ? name : `${name} ${id}`)
    .normalize("NFC")
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  const plain = [...(words?.join("-") ?? "learner")].slice(0, LONGEST).join("");
  const stem = RESERVED.test(plain) ? `${plain}-page` : plain;
  const digest = createHash("sha256").update(submission).digest("hex").slice(0, 6);
  for (let count = 0; ; count++) {
    const file = `${[stem, count > 0 && digest, count > 1 && count].filter(Boolean).join("-")}.md`;
    // Case is no difference on Windows and macOS.
    if (taken.has(file.toLowerCase())) continue;
    taken.add(file.toLowerCase());
    return file;
  }
}
