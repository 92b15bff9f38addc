/** Bun's and Deno's ways of reading a file, on top of Node's. */
type FileSystem = typeof import("node:fs");

export function bunAndDeno(fs: FileSystem, process: NodeJS.Process): { Bun: object; Deno: object } {
  const readText = (file: string | number) => fs.readFileSync(file, "utf8");
  const readBytes = (file: string | number) => fs.readFileSync(file);

  /** Only Node has web streams. In QuickJS it is enough that a stream can be iterated. */
  function streamOf(file: string | number): object {
    if (typeof Blob === "function") return new Blob([readBytes(file)]).stream();
    return fs.createReadStream(file as string);
  }

  const bunFile = (file: string | number) => ({
    text: async () => readText(file),
    json: async () => JSON.parse(readText(file)),
    bytes: async () => readBytes(file),
    arrayBuffer: async () => Uint8Array.from(readBytes(file)).buffer,
    stream: () => streamOf(file),
    exists: async () => typeof file === "number" || fs.existsSync(file),
  });

  return {
    Bun: {
      file: bunFile,
      write: fs.promises.writeFile,
      stdin: bunFile(0),
      argv: process.argv,
      env: process.env,
      nanoseconds: () => performance.now() * 1e6,
    },
    Deno: {
      readTextFile: async (file: string) => readText(file),
      readTextFileSync: readText,
      readFile: async (file: string) => readBytes(file),
      readFileSync: readBytes,
      existsSync: fs.existsSync,
      stdin: {
        get readable() {
          return streamOf(0);
        },
      },
      args: process.argv.slice(2),
      env: { get: (name: string) => process.env[name] },
      cwd: () => process.cwd(),
      exit: (code?: number) => process.exit(code),
      test() {},
      bench() {},
    },
  };
}
