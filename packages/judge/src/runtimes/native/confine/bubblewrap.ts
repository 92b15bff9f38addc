/**
 * The command line of the sandbox. Its file system starts empty, and gains only the system's programs and
 * libraries, the toolchain, and a scratch folder in memory. The learner's files are sent in through a pipe.
 */
import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";

export const SCRATCH = "/tmp";
/** The descriptors on which bubblewrap tells the id of the sandbox's first process, and reads its filter. */
export const [INFO_FD, SECCOMP_FD] = [5, 6];

/** Not all of /usr: containers keep their work in /usr/src. Compilers and BLAS are reached by /etc/alternatives. */
const SYSTEM = [
  ...["/bin", "/lib", "/lib64"],
  ...["/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec"],
  ...["/etc/ld.so.cache", "/etc/alternatives"],
];
const DEVICES = ["/dev/null", "/dev/random", "/dev/urandom"];
const LINKS = {
  "/dev/fd": "/proc/self/fd",
  "/dev/stdin": "/proc/self/fd/0",
  "/dev/stdout": "/proc/self/fd/1",
  "/dev/stderr": "/proc/self/fd/2",
  "/dev/shm": SCRATCH,
};
const NOBODY = "65534";

/** What comes before the command that is to be confined. */
export function bubblewrap(program: string, toolchain: readonly string[], disk: number): string[] {
  const visible = [...SYSTEM, ...toolchain].filter(existsSync);
  // Orecart itself, and so every answer, may be installed among a prefix's global packages.
  const hidden = [...new Set(visible)]
    .flatMap((path) => (basename(path) === "lib" ? join(path, "node_modules") : []))
    .filter((path) => existsSync(path) && !visible.some((needed) => needed.startsWith(`${path}/`)));
  return [
    process.getuid?.() === 0 ? leaveRoot(program, visible) : [],
    [program, "--unshare-all", "--unshare-user", "--disable-userns", "--die-with-parent"],
    ["--uid", NOBODY, "--gid", NOBODY, "--hostname", "sandbox"],
    ["--info-fd", `${INFO_FD}`, "--seccomp", `${SECCOMP_FD}`],
    ["--size", `${disk}`, "--tmpfs", SCRATCH],
    readOnly(visible),
    hidden.flatMap((path) => ["--tmpfs", path, "--remount-ro", path]),
    DEVICES.flatMap((path) => ["--dev-bind", path, path]),
    Object.entries(LINKS).flatMap(([path, target]) => ["--symlink", target, path]),
    ["--proc", "/proc", "--remount-ro", "/", "--chdir", SCRATCH, "--"],
  ].flat();
}

/**
 * Limits on processes do not bind root, so root becomes nobody and then makes the same sandbox as anyone. But
 * nobody cannot reach a toolchain in root's home, so an outer bubblewrap first gives it a path there.
 */
function leaveRoot(program: string, visible: readonly string[]): string[] {
  // Conda's bubblewrap brings libraries of its own.
  const itself = [program, join(program, "../../lib")].filter(existsSync);
  return [
    [program, "--dir", SCRATCH, ...readOnly([...visible, ...itself])],
    ["--bind", "/proc", "/proc", "--dev-bind", "/dev", "/dev", "--chdir", "/"],
    ["--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID", "--"],
    ["setpriv", "--reuid", NOBODY, "--regid", NOBODY, "--clear-groups", "--inh-caps", "-all", "--"],
  ].flat();
}

function readOnly(paths: readonly string[]): string[] {
  const outermost = [...new Set(paths)].filter(
    (path) => !paths.some((other) => path.startsWith(`${other}/`)),
  );
  // Without --dir, the folders above would be open to their maker alone.
  return outermost.flatMap((path) => ["--dir", dirname(path), "--ro-bind", path, path]);
}
