"""One case, in a process of its own: the solution's top level, and then any calls."""

from __future__ import annotations

import atexit
import builtins
import io
import os
import sys
import time
from types import CodeType, ModuleType

import orecart_inputs
from orecart_channel import HOME, WORK, flush, next_request, reply
from orecart_functions import functions_in, returned
from orecart_source import Source

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

MOST_FRAMES = 50


class Case:
    def __init__(self, source: Source, declared: str, is_main: bool) -> None:
        self.source = source
        self.declared = declared
        self.is_main = is_main
        self.module = ModuleType("__main__" if is_main else "orecart_solution")
        self.process = os.getpid()
        self.harness = sys.modules["__main__"]

    def run(self, arguments: list[str]) -> NoReturn:
        try:
            self.prepare(arguments)
            error = self.run_top_level()
            if self.is_main:
                self.finish_script()
            if os.getpid() == self.process:
                self.serve(error)
        finally:
            # The solution's own forks end here too, and none may return into the server.
            flush(sys.stdout)
            os._exit(0 if os.getpid() != self.process else 1)

    def prepare(self, arguments: list[str]) -> None:
        os.lseek(0, 0, os.SEEK_SET)
        orecart_inputs.opened.clear()
        if not self.declared and "ORECART_FLUSHES_LINES" in os.environ and isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(line_buffering=True)
        if "ORECART_SKIPS_SLEEP" in os.environ:
            vars(time)["sleep"] = self.sleep
            if "asyncio.tasks" in sys.modules:
                vars(sys.modules["asyncio"])["sleep"] = self.sleep_in_task
        path = self.source.path
        self.module.__file__ = path
        if "from ." in self.source.text:
            self.module.__package__ = os.path.relpath(os.path.dirname(path), HOME).replace("/", ".")
        sys.argv = [path, *arguments]
        sys.modules[self.module.__name__] = self.module
        vars(builtins).update(display=display, get_ipython=lambda: IPython(self.module))
        if self.declared:
            vars(builtins)["input"] = self.prompt

    def run_top_level(self) -> BaseException | None:
        """Returns the first error that counts. A notebook goes on after a cell that fails, as its author would."""
        errors = [error for error in map(self.execute, self.source.pieces) if error]
        if not errors or self.is_main:
            return errors[0] if errors else None
        # The code around a function may prompt for an input and fail on ours, or end the process as unittest.main does.
        # It may also test the puzzle's function, which is judged whether or not it passes those tests.
        has_exited = isinstance(errors[0], SystemExit)
        is_around = self.is_defined() and not isinstance(errors[0], ImportError)
        if not (has_exited or is_around or self.source.is_notebook or orecart_inputs.has_read()):
            return errors[0]
        lines = [line for path, line in frames_of(errors[0]) if path == self.source.path]
        if self.declared and lines and not self.source.is_notebook and not (has_exited and self.is_defined()):
            for statement in self.source.statements_after(lines[-1]):
                self.execute(statement)
        return None if functions_in(self.module, self.declared) else errors[0]

    def execute(self, piece: CodeType | Exception) -> BaseException | None:
        if isinstance(piece, Exception):
            return piece
        try:
            # A cell that awaits at its top level gives a coroutine.
            waiting = eval(piece, vars(self.module))
            if waiting is not None:
                import asyncio

                asyncio.run(waiting)
        except BaseException as error:
            return error
        return None

    def is_defined(self) -> bool:
        return self.declared in functions_in(self.module, self.declared)

    def prompt(self, text: object = "") -> str:
        """Stands for `input` around the puzzle's function. A loop may ask for ever, so calls are served from in it."""
        try:
            return real_input(text)
        except EOFError:
            if self.is_defined():
                self.serve(None)
            raise

    def sleep(self, seconds: float) -> None:
        """Stands for `time.sleep`. People sleep to animate their work, and that can be skipped unless another runs."""
        if seconds < 0 or not self.is_alone():
            real_sleep(seconds)

    async def sleep_in_task(self, delay: float, result: object = None) -> object:
        """Stands for `asyncio.sleep`. Among several tasks it decides their order, and so is kept."""
        tasks = sys.modules["asyncio.tasks"]
        return await tasks.sleep(0 if len(tasks.all_tasks()) == 1 and self.is_alone() else delay, result)

    def is_alone(self) -> bool:
        return os.getpid() == self.process and len(os.listdir("/proc/self/task")) == 1 and not has_children()

    def finish_script(self) -> None:
        """Does what Python does at its end, without the time that taking the interpreter apart would cost."""
        if "threading" in sys.modules:
            vars(sys.modules["threading"])["_shutdown"]()
        atexit._run_exitfuncs()
        flush(*[value for value in vars(self.module).values() if isinstance(value, io.IOBase)])

    def serve(self, error: BaseException | None) -> NoReturn:
        vars(builtins)["input"] = real_input
        functions = functions_in(self.module, self.declared)
        paths = sorted(orecart_inputs.stood_for)
        if isinstance(error, SystemExit) and error.code:
            if not isinstance(error.code, int):
                print(error.code, file=sys.stderr)
            reply(exit=error.code if isinstance(error.code, int) else 1, paths=paths)
        elif error and not isinstance(error, SystemExit):
            reply(error=described(error, self.source.is_notebook), paths=paths)
        else:
            offered = [{"name": name, "arity": function.arity} for name, function in functions.items()]
            reply(functions=offered, paths=paths)
        while call := next_request().get("call"):
            try:
                value = functions[call["name"]].get(call.get("construct", []))(*call["args"])
                reply(returned=returned(value, call.get("isWhole", False)))
            except BaseException as thrown:
                reply(error=described(thrown))
        os._exit(0)


real_input, real_sleep = input, time.sleep


def has_children() -> bool:
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except ChildProcessError:
        return False
    return True


def display(*values: object, **_: object) -> None:
    for value in values:
        if value is not None:
            print(value)


class IPython:
    """A notebook that was exported as a script has a call of this for each magic. Only those that run code do so."""

    def __init__(self, module: ModuleType) -> None:
        self.module = module

    def run_line_magic(self, name: str, *texts: str) -> None:
        if name in ("time", "capture"):
            exec(texts[-1], vars(self.module))

    run_cell_magic = run_line_magic

    def __getattr__(self, _: str) -> Any:
        return lambda *_, **__: None


def frames_of(error: BaseException) -> list[tuple[str, int]]:
    """The files and lines of an error's stack, innermost first."""
    frames, trace = [], error.__traceback__
    while trace:
        frames.append((trace.tb_frame.f_code.co_filename, trace.tb_lineno))
        trace = trace.tb_next
    return frames[::-1]


def described(error: BaseException, is_notebook: bool = False) -> dict[str, object]:
    name, frames = type(error).__name__, frames_of(error)
    message = f"{name}: {error}" if str(error) else name
    is_compiling = False
    if isinstance(error, SyntaxError) and str(error.filename).startswith(WORK):
        frames = [(str(error.filename), error.lineno or 0)]
        message, is_compiling = f"{name}: {error.msg} (in Python {sys.version.split()[0]})", True
    elif isinstance(error, ModuleNotFoundError):
        message, is_compiling = f"{message}; it was not handed in, and the judge's Python has no such package", True
    elif isinstance(error, SystemExit):
        message = "it exited, and so returned nothing"
    return {
        "message": message.replace(f"{WORK}/", ""),
        "frames": [(os.path.relpath(path, HOME), line) for path, line in frames[:MOST_FRAMES]],
        "isCompiling": is_compiling,
        "excuse": "question" if isinstance(error, EOFError) else "notebook" if is_notebook else None,
    }
