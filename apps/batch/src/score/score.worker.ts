import { serve } from "../pool/serve.ts";
import type { Entry } from "../sources/entry.ts";
import { unpack } from "./packing.ts";
import { type ScoreSettings, scoreEntry } from "./score-entry.ts";

export default serve(
  (entry: Entry, settings: ScoreSettings) => scoreEntry(entry, settings, false) ?? null,
  unpack,
);
