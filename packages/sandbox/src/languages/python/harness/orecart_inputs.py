"""Makes Python's functions for files follow the input rule, and notes whether the input has been read."""

from __future__ import annotations

import builtins
import io
import os
import re
from functools import partial

from orecart_channel import HOME, WORK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NEVER_INPUT = re.compile(os.environ["ORECART_NEVER_INPUT"], re.IGNORECASE)
SEEMS_TO_EXIST = re.compile(os.environ["ORECART_SEEMS_TO_EXIST"], re.IGNORECASE)

real_open, real_open_descriptor, real_stat = io.open, os.open, os.stat
opened: list[object] = []
# The missing paths for which the input has stood.
stood_for: set[str] = set()


def has_read() -> bool:
    """Whether standard input or any file has been read."""
    try:
        return bool(opened) or os.lseek(0, 0, os.SEEK_CUR) > 0
    except OSError:
        return True


def chosen(path: Any, only_looks: bool = False) -> Any:
    if isinstance(path, int) or os.access(path, os.F_OK):
        return path
    name = os.fsdecode(path)
    from_top = os.path.join(WORK, name)
    if name and os.access(from_top, os.F_OK):
        return from_top
    is_input = not NEVER_INPUT.search(name) and (not only_looks or SEEMS_TO_EXIST.search(name))
    if not is_input:
        return path
    stood_for.add(name)
    return f"{HOME}/input.txt"


def open_by_rule(file: Any, mode: str = "r", *rest: Any, **named: Any) -> Any:
    if "r" in mode:
        file = chosen(file)
        opened[:] = [file]
    return real_open(file, mode, *rest, **named)


def open_descriptor_by_rule(path: Any, flags: int, *rest: Any, **named: Any) -> int:
    only_reads = not flags & (os.O_WRONLY | os.O_CREAT | os.O_DIRECTORY) and not named.get("dir_fd")
    return real_open_descriptor(chosen(path) if only_reads else path, flags, *rest, **named)


def stat_by_rule(path: Any, **named: Any) -> os.stat_result:
    return real_stat(path if named.get("dir_fd") else chosen(path, only_looks=True), **named)


def follow_input_rule() -> None:
    # Before Python 3.11, pathlib keeps these in a class, where a plain function would become a method.
    vars(builtins)["open"] = vars(io)["open"] = partial(open_by_rule)
    vars(os).update(open=partial(open_descriptor_by_rule), stat=partial(stat_by_rule))
    # Since Python 3.12 these may not go through os.stat.
    for name in "exists", "isfile":
        real = vars(os.path)[name]
        vars(os.path)[name] = lambda path, real=real: real(chosen(path, only_looks=True))
