import type { Platform } from "../learner.ts";

/** `Ore Cart_aquill_attempt_2026-09-04-14-03-22_oreRun.ts`. The head is the assignment's title and the user name. */
const NAME = /^(.+_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/;
export const RECEIPT = /_attempt_\d{4}(?:-\d\d){5}\.txt$/;
/** A receipt begins `Name: Ada Quill (aquill)`, in the teacher's language. */
const SENDER = /^[^:\n]{1,30}: (.{1,200}) \((.{1,200})\)/;

export const blackboard: Platform = (items) => {
  // Title and user name may both hold underscores. A receipt tells them apart; else the title is what all share.
  const heads = items.flatMap(({ name }) => NAME.exec(name)?.[1] ?? []);
  let title = heads[0]?.replace(/[^_]*$/, "") ?? "";
  const senders = new Map<string, { name: string; id: string }>();
  for (const { name: item, files } of items) {
    const head = RECEIPT.test(item) && NAME.exec(item)?.[1];
    const [, name, id] = (head && SENDER.exec(files[0].text ?? "")) || [];
    if (!head || !name) continue;
    senders.set(head, { name, id });
    if (head.endsWith(`_${id}`)) title = head.slice(0, -id.length);
  }
  for (const head of heads) while (!head.startsWith(title)) title = title.replace(/[^_]*_$/, "");

  return (item) => {
    const [, head, attempt, path] = NAME.exec(item) ?? [];
    if (!head) return undefined;
    const user = title && head.startsWith(title) ? head.slice(title.length) : head.replace(/^.*_/, "");
    const time = attempt.replace(/-(\d\d)-(\d\d)-(\d\d)$/, "T$1:$2:$3");
    const longerIds = [...head.matchAll(/_/g)].map(({ index }) => head.slice(index + 1)).slice(0, -1);
    return { name: user, id: user, longerIds, ...senders.get(head), attempt, time, path, isReceipt: !path };
  };
};
