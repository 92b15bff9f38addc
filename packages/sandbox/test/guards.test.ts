/** Each guard is met by a solution that is harmless even if the guard fails: all it aims at was made here. */
import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { lacks } from "./machine.ts";

const DRIVER = fileURLToPath(new URL("run-as.mjs", import.meta.url));
const isRoot = process.getuid?.() === 0;
const me = { name: isRoot ? "root" : "an ordinary user", uid: process.getuid?.(), env: process.env };
const ordinary = { name: "an ordinary user", uid: 54321, env: { PATH: "/usr/bin:/bin" } };
if (!isRoot) console.warn("Skipping the sandbox's tests as root, since this is not root.");

const home = fs.mkdtempSync(join(tmpdir(), "orecart-guards-"));
const secret = join(home, "answers.h");
fs.chmodSync(home, 0o777);
fs.writeFileSync(secret, "#error the secret\n");
afterAll(() => fs.rmSync(home, { recursive: true }));

function drive(user, solutions, sandbox = true) {
  const open = fs.openSync(secret, "r");
  const child = spawn(process.execPath, [DRIVER, JSON.stringify({ uid: user.uid, sandbox, solutions })], {
    env: { ...user.env, TMPDIR: home, TEACHERS_TOKEN: "the secret" },
    // Far enough up that Node does not close it for its own children.
    stdio: ["ignore", "pipe", "inherit", ...Array(37).fill("ignore"), open],
  });
  fs.closeSync(open);
  return child;
}

/** A sleep of a length that no other has, so that it can be looked for. */
const sleeper = () => `60.${randomInt(1e9)}`;
const isAlive = (length: string) =>
  fs.readdirSync("/proc").some((pid) => {
    try {
      return fs.readFileSync(`/proc/${pid}/cmdline`, "utf8") === `sleep\0${length}\0`;
    } catch {
      return false;
    }
  });
const eventually = (check) => vi.waitFor(check, { timeout: 50_000, interval: 50 });

const attempt = (...statements: string[]) => ({
  text: `import ctypes, os, socket, sys\n${statements
    .map((statement) => `try: ${statement}; print("done")\nexcept OSError as error: print(error.strerror)\n`)
    .join("")}`,
});
const inChildren = (count: number, work: string) =>
  `import os, time\nfor _ in range(${count}):\n  if os.fork() == 0:\n    ${work}\n    os._exit(0)\nfor _ in range(${count}): os.wait()`;

for (const user of isRoot ? [me, ordinary] : [me]) {
  const lacksPython = lacks(["python3"], { env: user.env });
  const lacksC = lacks(["gcc"], { env: user.env });

  describe.skipIf(lacksPython)(`run by ${user.name}, a solution`, () => {
    const daemon = sleeper();
    let connections = 0;
    let ran: Record<string, { output: string; fault?: { kind: string; message: string } }>;

    beforeAll(async () => {
      const server = createServer((socket) => socket.destroy(void connections++)).listen(0, "127.0.0.1");
      await once(server, "listening");
      const { port } = server.address() as { port: number };
      const solutions = {
        network: attempt(`socket.create_connection(("127.0.0.1", ${port}), 5)`),
        reading: attempt(`os.open("${secret}", os.O_RDONLY)`, `os.listdir("${home}")`),
        inherited: { text: "import os; print(os.read(40, 100))" },
        writing: attempt(`open("${home}/planted", "w")`, `open("mine", "w")`),
        afterwards: { text: "import os; print(os.listdir())" },
        mounts: {
          text: `import os, sys\nprint([bool(os.statvfs(path).f_flag & os.ST_RDONLY) for path in ("/", "/dev", "/usr/lib", os.__file__, sys.executable)])`,
        },
        identity: {
          text: `import os\nprint(os.getuid(), [name for name in os.listdir("/proc") if name.isdigit()], dict(os.environ))`,
        },
        namespace: { text: "import ctypes; print(ctypes.CDLL(None).unshare(0x10000000))" },
        looseMemory: attempt(`os.memfd_create("held")`),
        loop: { text: "for _ in range(10**9): pass", seconds: 0.2 },
        loops: { text: inChildren(8, "while time.process_time() < 0.15: pass"), seconds: 0.3 },
        asleep: { text: "import signal; signal.pause()", seconds: 0.5 },
        memory: { text: "import signal; held = b'x' * 2**28; signal.pause()" },
        memories: { text: inChildren(4, "held = b'x' * 2**25; time.sleep(20)") },
        surge: { text: "held = bytes(3 * 2**30)" },
        processes: {
          text: "import os, time\nfor _ in range(300): os.posix_spawnp('sleep', ['sleep', '20'], {})\nprint('all'); time.sleep(20)",
        },
        output: { text: "for _ in range(100): print('x' * 2**20)" },
        disk: { text: "for name in range(100): open(str(name), 'wb').write(bytes(2**20))" },
        files: { text: "import os, signal\nfor name in range(12000): os.mkdir(str(name))\nsignal.pause()" },
        daemon: {
          text: `import subprocess; subprocess.Popen(["sleep", "${daemon}"], start_new_session=True); print("left")`,
        },
        ...(lacksC ? {} : { compiling: { path: "main.c", text: `#include "${secret}"\nint main() {}` } }),
      };
      ran = JSON.parse(await text(drive(user, solutions).stdout));
      server.close();
    });

    test("has no network", () => {
      expect(ran.network.output).toBe("Connection refused\n");
      expect(connections).toBe(0);
    });

    test("sees none of the teacher's files, not even one left open", () => {
      expect(ran.reading.output).toBe("No such file or directory\n".repeat(2));
      expect(ran.inherited.output).toBe("b''\n");
    });

    test.skipIf(lacksC)("sees none while it is compiled", () => {
      expect(ran.compiling.fault).toMatchObject({
        kind: "compile-error",
        message: expect.stringContaining("No such file"),
      });
      expect(ran.compiling.fault?.message).not.toContain("the secret");
    });

    test("writes only to a scratch folder, which the next does not see", () => {
      expect(ran.writing.output).toBe("No such file or directory\ndone\n");
      expect(ran.afterwards.output).toContain("main.py");
      expect(ran.afterwards.output).not.toContain("mine");
      expect(ran.mounts.output).toBe("[True, True, True, True, True]\n");
      expect(fs.readdirSync(home)).toEqual(["answers.h"]);
    });

    test("is nobody, alone, with a clean environment and no way to gain rights", () => {
      expect(ran.identity.output).toMatch(/^65534 \['1', '2', '\d+'\] \{/);
      expect(ran.identity.output).not.toContain("secret");
      expect(ran.namespace.output).toBe("-1\n");
      expect(ran.looseMemory.output).toBe("Function not implemented\n");
    });

    test.each([
      ["loop", "time-limit", /0.2 seconds of processor time/],
      ["loops", "time-limit", /0.3 seconds of processor time/],
      ["asleep", "time-limit", /asleep/],
      ["memory", "memory-limit", /96 MiB/],
      ["memories", "memory-limit", /96 MiB/],
      ["surge", "memory-limit", /96 MiB/],
      ["processes", "runtime-error", /128 processes/],
      ["output", "runtime-error", /printed more than 32 MiB/],
      ["disk", "runtime-error", /No space left.*64 MiB/],
      ["files", "runtime-error", /10,000 files/],
    ])("is stopped: %s", (name, kind, message) => {
      expect(ran[name].fault).toMatchObject({ kind, message: expect.stringMatching(message) });
      expect(ran[name].output).not.toContain("all");
    });

    test("leaves no process after its case", () => {
      expect(ran.daemon).toMatchObject({ output: "left\n" });
      expect(isAlive(daemon)).toBe(false);
    });

    test.each([
      ["SIGINT", true],
      ["SIGKILL", true],
      ["SIGINT", false],
    ] as const)("leaves nothing when the judge gets %s (sandbox: %s)", async (signal, sandbox) => {
      const length = sleeper();
      const waits = { text: `import subprocess; subprocess.run(["sleep", "${length}"])`, seconds: 100 };
      const judge = drive(user, { waits }, sandbox);
      await eventually(() => expect(isAlive(length)).toBe(true));
      judge.kill(signal);
      await eventually(() => expect([isAlive(length), fs.readdirSync(home)]).toEqual([false, ["answers.h"]]));
    });
  });
}
