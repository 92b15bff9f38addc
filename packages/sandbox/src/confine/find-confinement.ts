import { realpathSync } from "node:fs";
import { RunError } from "@orecart/messages";
import { runConfined } from "./confined.ts";
import type { Confinement } from "./launch.ts";
import { seccompFilter } from "./seccomp.ts";
import { onPath } from "./toolchain.ts";

/** How to get bubblewrap, for error messages. */
const INSTALL = "apt install bubblewrap, dnf install bubblewrap, or conda install -c conda-forge bubblewrap";
/** The alternative that error messages offer when the sandbox cannot be used. */
const OR_ELSE = "In a container that holds nothing of value, --no-sandbox runs solutions without it.";
/** A command that does nothing, which is run to find out whether confinement works. */
const EMPTY_RUN = { command: ["true"], files: {}, memory: 2 ** 26, disk: 2 ** 20 };

/** Says why the native runtime cannot be used. `obstacle` completes "it …", and the message adds the remedies. */
export class NoSandbox extends RunError {
  constructor(
    readonly obstacle: string,
    ...remedies: string[]
  ) {
    super("bad-option", [`--runtime native ${obstacle}.`, ...remedies].join(" "));
  }
}

/** The confinements that have been seen to work, so that a server does not try one for each call. */
const working = new Set<string>();

/** Tries the confinement that was asked for, and throws unless it works. It never falls back to a weaker one. */
export async function findConfinement(sandbox: boolean): Promise<Confinement> {
  if (process.platform !== "linux")
    throw new NoSandbox("needs Linux", "Use a virtual machine, a container or WSL 2.");
  const confinement = sandbox ? { bubblewrap: findBubblewrap() } : "none";
  if (!working.has(JSON.stringify(confinement))) await requireWorking(confinement);
  working.add(JSON.stringify(confinement));
  return confinement;
}

function findBubblewrap(): string {
  const bubblewrap = onPath("bwrap");
  if (!bubblewrap)
    throw new NoSandbox(
      "needs bubblewrap, and there is no bwrap on PATH",
      `Get it with ${INSTALL}.`,
      OR_ELSE,
    );
  if (!seccompFilter()) throw new NoSandbox("has a sandbox for x64 and arm64 only", OR_ELSE);
  return realpathSync(bubblewrap);
}

async function requireWorking(confinement: Confinement): Promise<void> {
  const cause = await runConfined(confinement, EMPTY_RUN, { seconds: 10, waiting: 10 }).then(
    (turn) => ("exit" in turn && turn.exit === 0 ? undefined : turn.stderr.trim()),
    (error: Error) => error.message,
  );
  if (cause === undefined) return;
  if (/: not found$/.test(cause) || confinement === "none")
    throw new NoSandbox(`needs sh, tar and util-linux (${cause})`);
  const remedy = /unknown option/i.test(cause)
    ? `It needs version 0.8 or later: ${INSTALL}.`
    : "It needs unprivileged user namespaces, which Docker forbids by default, as Ubuntu 24.04 does until AppArmor has a profile for bwrap.";
  throw new NoSandbox(`cannot use bubblewrap here (${cause})`, remedy, OR_ELSE);
}
