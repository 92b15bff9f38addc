/** A seccomp filter, in classic BPF, that refuses the system calls which no namespace or limit makes safe. */

/** For each processor, its column in `REFUSED` and the AUDIT_ARCH value by which the kernel names it. */
const ARCHITECTURES: Record<string, { column: number; audit: number } | undefined> = {
  x64: { column: 0, audit: 0xc000003e },
  arm64: { column: 1, audit: 0xc00000b7 },
};

/** The refused system calls, each with its number on x64 and on arm64. */
const REFUSED = {
  // These hold memory that belongs to no process, and so would not be counted.
  memfd_create: [319, 279],
  memfd_secret: [447, 447],
  shmget: [29, 194],
  msgget: [68, 186],
  semget: [64, 190],
  mq_open: [240, 180],
  // The teacher's keyring is inherited across namespaces.
  add_key: [248, 217],
  request_key: [249, 218],
  keyctl: [250, 219],
  // No solution needs these, and each exposes a large part of the kernel to attack.
  bpf: [321, 280],
  io_uring_setup: [425, 425],
  perf_event_open: [298, 241],
  ptrace: [101, 117],
  userfaultfd: [323, 282],
};

/** The BPF opcodes that the filter uses. */
const [LOAD, IF_EQUAL, IF_AT_LEAST, RETURN] = [0x20, 0x15, 0x35, 0x06];
/** The offsets of two fields in the kernel's `seccomp_data`. */
const [CALL_NUMBER, CALL_ARCHITECTURE] = [0, 4];
/** The filter's two results: SECCOMP_RET_ALLOW, and SECCOMP_RET_ERRNO with ENOSYS (38). */
const [ALLOW, NO_SUCH_CALL] = [0x7fff0000, 0x00050000 + 38];
/** The x32 calls, which reach the same functions by other numbers, start here. */
const X32 = 0x40000000;

type Instruction = [code: number, value: number, skipIfTrue?: number, skipIfFalse?: number];

/** Returns the compiled filter, or undefined on a processor whose system call numbers are not known. */
export function seccompFilter(): Buffer | undefined {
  const architecture = ARCHITECTURES[process.arch];
  if (!architecture) return undefined;
  const refuseIf = (test: number, value: number): Instruction[] => [
    [test, value, 0, 1],
    [RETURN, NO_SUCH_CALL],
  ];
  const program: Instruction[] = [
    [LOAD, CALL_ARCHITECTURE],
    [IF_EQUAL, architecture.audit, 1, 0],
    [RETURN, NO_SUCH_CALL],
    [LOAD, CALL_NUMBER],
    ...refuseIf(IF_AT_LEAST, X32),
    ...Object.values(REFUSED).flatMap((numbers) => refuseIf(IF_EQUAL, numbers[architecture.column])),
    [RETURN, ALLOW],
  ];
  const bytes = Buffer.alloc(program.length * 8);
  for (const [index, [code, value, skipIfTrue = 0, skipIfFalse = 0]] of program.entries()) {
    bytes.writeUInt16LE(code, index * 8);
    bytes.set([skipIfTrue, skipIfFalse], index * 8 + 2);
    bytes.writeUInt32LE(value, index * 8 + 4);
  }
  return bytes;
}
