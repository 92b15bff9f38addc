/**
 * The command line of the sandbox. Its file system starts empty, and gains only the system's programs and
 * libraries, the toolchain, and a scratch folder in memory. The learner's files are sent in through a pipe.
 */
import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** The scratch folder's path inside the sandbox. It is the only place where a solution can write. */
export const SCRATCH = "/tmp";
/** Bubblewrap reports the id of the sandbox's first process on `INFO_FD`, and reads its filter from `SECCOMP_FD`. */
export const [INFO_FD, SECCOMP_FD] = [5, 6];

/**
 * The system paths that a solution may read. /usr is not given whole, because containers keep their work in
 * /usr/src. Compilers and BLAS are reached through /etc/alternatives.
 */
const SYSTEM = [
  ...["/bin", "/lib", "/lib64"],
  ...["/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec"],
  ...["/etc/ld.so.cache", "/etc/alternatives"],
];
/** The only devices that the sandbox has. */
const DEVICES = ["/dev/null", "/dev/random", "/dev/urandom"];
/** Symbolic links that programs expect to find in /dev, each with its target. */
const LINKS = {
  "/dev/fd": "/proc/self/fd",
  "/dev/stdin": "/proc/self/fd/0",
  "/dev/stdout": "/proc/self/fd/1",
  "/dev/stderr": "/proc/self/fd/2",
  "/dev/shm": SCRATCH,
};
/** The user and group id of `nobody`. */
const NOBODY = "65534";

/** Returns the bubblewrap command line that goes in front of the command to confine. */
export function bubblewrap(program: string, toolchain: readonly string[], disk: number): string[] {
  const visible = [...SYSTEM, ...toolchain].filter(existsSync);
  // Orecart may be installed among a prefix's global packages. They are hidden, so that a solution cannot read its
  // answers.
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
 * Process limits do not apply to root, so root first becomes the user `nobody` and then makes the usual sandbox.
 * That user cannot reach a toolchain in root's home, so an outer bubblewrap first mounts it where it can be read.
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
  // Without --dir, bubblewrap would create the parent folders so that only their owner could enter them.
  return outermost.flatMap((path) => ["--dir", dirname(path), "--ro-bind", path, path]);
}
