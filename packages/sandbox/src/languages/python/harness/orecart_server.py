"""Serves a Python solution's cases.

This process compiles the solution and imports its libraries, but runs none of its code. Each case is a fork of it, and
so starts afresh. The arguments are the entry, the puzzle's function or nothing, and the libraries.
"""

from __future__ import annotations

import _thread
import gc
import os
import site
import sys
import warnings

import orecart_inputs
from orecart_case import Case
from orecart_channel import HOME, WORK, next_request, reply
from orecart_source import Source

# The system's limit on a stack cannot be raised above that of whoever started the judge. A thread's can, and the
# thread that forks becomes the main thread of the child.
STACK_BYTES = 256 << 20


def import_libraries(names: list[str], own_folder: str) -> None:
    """Imports what the solution will, so that no case pays for it. A file of the learner's hides a library."""
    own = {name.partition(".")[0] for name in os.listdir(own_folder) if name.endswith(".py")}
    for name in names:
        if name.partition(".")[0] not in own:
            try:
                __import__(name)
            except Exception:
                # The solution meets the same error when it imports the library, and is told of it then.
                pass
    for name in own - set(sys.builtin_module_names) - {"__main__", "os", "io"}:
        sys.modules.pop(name, None)


def own_folders(entry: str) -> list[str]:
    """The entry's folder and each above it, since a solution may be meant to be started from any of them."""
    folders = [os.path.dirname(entry)]
    while folders[-1] != WORK:
        folders.append(os.path.dirname(folders[-1]))
    return [*folders, f"{WORK}/src", HOME]


def serve(source: Source, declared: str) -> None:
    _thread.stack_size(0)
    reply()
    while True:
        start = next_request().get("start")
        if start is None:
            # The case has ended by itself since it last replied.
            reply(isOver=True)
            continue
        with warnings.catch_warnings():
            # The only other thread is asleep, and holds no lock that the child could need.
            warnings.simplefilter("ignore")
            child = os.fork()
        if child == 0:
            Case(source, declared, start["isMain"]).run(start["args"])
        _, status = os.waitpid(child, 0)
        reply(isOver=True, exit=128 + os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status))


def main() -> None:
    entry, declared, *libraries = sys.argv[1:]
    entry = f"{HOME}/{entry}"
    site.setquit()
    # A pool of one process a core would pass the limit on processes, on a large machine alone.
    os.cpu_count = lambda: 2
    sys.path = [*sys.path[1:], *filter(None, os.environ.pop("PACKAGES").split(":"))]
    first, *others = own_folders(entry)
    source = Source(entry)
    orecart_inputs.follow_input_rule()
    import_libraries(libraries, first)
    sys.path = [first, *sys.path, *others]
    # A collection in a child would otherwise write to every page that it shares with this process.
    if hasattr(gc, "freeze"):
        gc.freeze()
    _thread.stack_size(STACK_BYTES)
    _thread.start_new_thread(serve, (source, declared))
    forever = _thread.allocate_lock()
    forever.acquire()
    forever.acquire()


if __name__ == "__main__":
    main()
