import { listed, shortened } from "@orecart/messages";

/** A report is called after what it read. */
export function titleOf(paths: string[]): string {
  return listed(paths.map((path) => (path === "-" ? "Standard input" : shortened(path, 120))));
}

export function shardNote(shard: { index: number; count: number } | undefined): string {
  return shard ? ` This is shard ${shard.index} of ${shard.count} alone.` : "";
}
