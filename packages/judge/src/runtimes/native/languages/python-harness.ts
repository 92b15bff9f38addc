/**
 * Runs a Python file as a script, or loads it and serves calls. It answers with a `HarnessReply`. It starts once
 * for each case, so it imports little, and the part that serves calls is a separate file. Its arguments are the
 * entry, "main" or "import", the declared function, and then the solution's own.
 */
export const HARNESS = String.raw`
import atexit, builtins, io, orecart_functions, os, site, sys

home, packages = os.environ["HOME"], os.environ.pop("PACKAGES")
entry, mode, declared = sys.argv[1:4]
entry, work = f"{home}/{entry}", f"{home}/work"
site.setquit()

def reply(**fields):
    import json
    send(json.dumps(fields))

def send(text):
    for stream in sys.stdout, sys.__stdout__:
        try: stream.flush()
        except Exception: pass
    with real_open(1, "wb", closefd=False) as out:
        out.write(b"\0" + text.encode() + b"\0orecart\0")

def report(error):
    frames, trace = [], error.__traceback__
    while trace:
        frames.insert(0, [trace.tb_frame.f_code.co_filename, trace.tb_lineno])
        trace = trace.tb_next
    message = type(error).__name__ + (f": {error}" if str(error) else "")
    is_syntax = isinstance(error, SyntaxError) and str(error.filename).startswith(work)
    if is_syntax:
        frames = [[error.filename, error.lineno]]
        message = f"{type(error).__name__}: {error.msg} (in Python {sys.version.split()[0]})"
    is_missing = isinstance(error, ModuleNotFoundError)
    if is_missing: message += "; it was not handed in, and the judge's Python has no such package"
    frames = [[os.path.relpath(path, home), line] for path, line in frames[:50]]
    reply(error=dict(message=message.replace(work + "/", ""), isCompiling=is_syntax or is_missing, frames=frames))

real_open, real_stat = io.open, os.stat
SYSTEM = ("/dev/", "/etc/", "/proc/", "/sys/", "/usr/", sys.prefix + "/", *packages.split(":"))

def chosen(path):
    """A file that is not there is the input."""
    if isinstance(path, int) or os.access(path, os.F_OK): return path
    name = os.fsdecode(path)
    is_setting = os.path.basename(name).startswith(".") or name.endswith((".py", ".pyc", ".cfg", ".ini", ".toml"))
    if is_setting or name.startswith(SYSTEM) and not name.startswith(work): return path
    from_root = os.path.join(work, name)
    return from_root if os.access(from_root, os.F_OK) else f"{home}/input.txt"

def any_open(file, mode="r", *rest, **named):
    return real_open(chosen(file) if "r" in mode else file, mode, *rest, **named)

def any_stat(path, **named):
    """Only a name like an input's seems to exist, or a solution would take the input for its cache."""
    name = "" if isinstance(path, int) or named.get("dir_fd") else os.fsdecode(path)
    stem, ending = os.path.splitext(os.path.basename(name))
    is_input = ending in (".txt", ".in", ".input", ".dat") or stem == "input" and not ending
    return real_stat(chosen(path) if is_input else path, **named)

builtins.open = io.open = any_open
os.stat = any_stat
# A pool of one process a core would pass the limit on processes, on a large machine alone.
os.cpu_count = lambda: 2

folders = [os.path.dirname(entry)]
while folders[-1] != work: folders.append(os.path.dirname(folders[-1]))
standard = sys.path[1:]
own = [folders[0], *standard, *packages.split(":"), *folders[1:], f"{work}/src", home]
harness = sys.modules["__main__"]
module = type(sys)("__main__" if mode == "main" else "orecart_solution")
module.__file__ = entry
sys.argv = [entry, *sys.argv[4:]]
if mode != "main": import orecart_calls
sys.path = own
sys.modules[module.__name__] = module

def offer():
    found = orecart_functions.found_in(module, declared, work)
    send('{"functions": [%s]}' % ",".join('{"name": "%s", "arity": %d}' % (name, found[name][0]) for name in found))
    return found

# A script is done once its threads and its own exit hooks are.
has_ended_well, pid = True, os.getpid()
atexit.register(lambda: mode == "main" and has_ended_well and os.getpid() == pid and offer())
try:
    with real_open(entry, encoding="utf-8") as file: source = file.read()
    if "from ." in source: module.__package__ = os.path.relpath(folders[0], home).replace("/", ".")
    exec(compile(source, entry, "exec"), vars(module))
except SystemExit as ending:
    has_ended_well = not ending.code
    if mode == "main" or ending.code: raise
except BaseException as error:
    has_ended_well, sys.path = False, standard
    sys.exit(report(error))
if mode != "main": orecart_calls.serve(offer(), reply, report)
`;
