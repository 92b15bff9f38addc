/** Node's own path and those of its shared libraries, which the sandbox must be able to read. */
export function pathsOfThisNode(): string[] {
  const { sharedObjects } = process.report.getReport() as { sharedObjects: string[] };
  return [process.execPath, ...sharedObjects];
}
