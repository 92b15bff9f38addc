import { listed, shortened } from "@orecart/messages";
import { beginsWith, type Write } from "@orecart/pipeline";

/** Returns a report's title, which lists the inputs that it read. */
export function titleOf(paths: string[]): string {
  return listed(paths.map((path) => (path === "-" ? "Standard input" : shortened(path, 120))));
}

export function shardNote(shard: { index: number; count: number } | undefined): string {
  return shard ? ` This is shard ${shard.index} of ${shard.count} alone.` : "";
}

/**
 * Describes a page as an output. An earlier one is recognised by the content security policy that all our pages
 * begin with.
 */
export function pageFile(flag: string, path: string | undefined): Write {
  return { flag, path, isEarlier: beginsWith(/^<!doctype html>[\s\S]*content="default-src (?:'|&#39;)none/) };
}
