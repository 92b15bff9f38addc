import { grouped, shortened } from "@orecart/messages";

const NAMED = 3;

/** A report is called after what it read. */
export function titleOf(paths: string[]): string {
  const names = paths.slice(0, NAMED).map((path) => (path === "-" ? "Standard input" : shortened(path, 120)));
  return names.join(", ") + (paths.length > NAMED ? ` and ${grouped(paths.length - NAMED)} more` : "");
}

export function shardNote(shard: { index: number; count: number } | undefined): string {
  return shard ? ` This is shard ${shard.index} of ${shard.count} alone.` : "";
}
