import { grouped } from "@orecart/messages";

export type RouteView = {
  rows: readonly string[];
  routes: {
    minRun: number;
    maxRun: number;
    /** `path` holds every square, the first included. */
    found?: { cost: number; path: readonly { row: number; col: number }[] };
  }[];
};

export function routeTitle({ minRun, maxRun, found }: RouteView["routes"][number]): string {
  return `Runs of ${minRun} to ${maxRun}: ${found ? `cost ${grouped(found.cost)}` : "no route"}`;
}

export function routeSentence({ routes }: RouteView): string {
  return routes
    .map(({ minRun, maxRun, found }) => {
      const answer = found ? `the cheapest route costs ${grouped(found.cost)}` : "there is no route (-1)";
      return `With runs of ${minRun} to ${maxRun} ${answer}.`;
    })
    .join(" ");
}
