import type { Case } from "@orecart/core/puzzle";
import stored from "./floors.json";
import { groupOf } from "./groups.ts";
import type { NamedFloor } from "./legal.ts";
import { NAMED_TESTS } from "./named-tests.ts";

export function casesOf(floors: readonly NamedFloor[] = stored.floors): Case[] {
  return floors.map(({ id, rows }) => ({ id, rows, group: groupOf(rows), ...NAMED_TESTS[rows.join(" ")] }));
}
