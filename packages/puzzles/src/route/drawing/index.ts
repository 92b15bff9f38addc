import { part2Limits, SHORT_RUNS } from "@orecart/core/internal";
import type { Drawing } from "@orecart/core/puzzle";
import { findRoute, type RunLimits } from "@orecart/core/route";
import { routePicture } from "./picture.ts";
import style from "./route.css?embed";
import { drawRoute } from "./terminal.ts";
import { routeSentence } from "./view.ts";

export const drawing: Drawing<RunLimits> = {
  style,
  view(rows, _, options) {
    const routes = [SHORT_RUNS, part2Limits(options)].map((limits) => ({
      ...limits,
      found: findRoute(rows, limits),
    }));
    const view = { rows, routes };
    return {
      sentence: routeSentence(view),
      lines: (screen) => drawRoute(view, screen),
      picture: () => routePicture(view),
    };
  },
};
