import { listed, shortened } from "@orecart/messages";
import { beginsWith, type Write } from "@orecart/pipeline";

/** A report is called after what it read. */
export function titleOf(paths: string[]): string {
  return listed(paths.map((path) => (path === "-" ? "Standard input" : shortened(path, 120))));
}

export function shardNote(shard: { index: number; count: number } | undefined): string {
  return shard ? ` This is shard ${shard.index} of ${shard.count} alone.` : "";
}

/** One of our pages, as a file to plan for. No other page begins with this policy. */
export function pageFile(flag: string, path: string | undefined): Write {
  return { flag, path, isEarlier: beginsWith(/^<!doctype html>[\s\S]*content="default-src (?:'|&#39;)none/) };
}
