import type { Case } from "@orecart/core/puzzle";
import stored from "./floors.json";
import { groupOf } from "./groups.ts";
import type { NamedFloor } from "./legal.ts";

export function casesOf(floors: readonly NamedFloor[] = stored.floors): Case[] {
  return floors.map(({ id, rows }) => ({ id, rows, group: groupOf(rows) }));
}
