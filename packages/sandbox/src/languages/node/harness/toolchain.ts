/** Prints Node's own path and those of its shared libraries, which the sandbox must be able to read. */
const { sharedObjects } = process.report.getReport() as { sharedObjects: string[] };
console.log([process.execPath, ...sharedObjects].join("\n"));
