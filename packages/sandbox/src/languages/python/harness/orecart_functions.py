"""Finds the functions and methods that a solution defines, and describes what they return."""

from __future__ import annotations

import re
from json import dumps, loads
from types import CodeType, ModuleType

from orecart_channel import WORK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

# The most items of one collection, and the most characters of a value, that are sent to the judge.
MOST_ITEMS, MOST_SHOWN = 100, 1000
CAPITAL = re.compile(r"(?<=[a-z\d])[A-Z]")


class Function:
    """`get` takes the arguments of a method's class, and gives what to call."""

    def __init__(self, arity: int, get: Callable[[list[Any]], Any]) -> None:
        self.arity = arity
        self.get = get


def functions_in(module: ModuleType, declared: str) -> dict[str, Function]:
    """The puzzle's function is listed under its `declared` name, though it may be written in snake case."""
    found: dict[str, Function] = {}
    for name, value in list(vars(module).items()):
        if isinstance(value, type):
            found.update(methods_of(name, value))
        elif is_own(value):
            found[name] = plain_function(value, arity_of(value))
    for name in CAPITAL.sub(lambda capital: f"_{capital[0].lower()}", declared), declared:
        if callable(vars(module).get(name)):
            found[declared] = plain_function(vars(module)[name], 1)
    return found


def plain_function(value: Any, arity: int) -> Function:
    return Function(arity, lambda _: value)


def method_of(holder: type, method: str, arity: int) -> Function:
    return Function(arity, lambda arguments: getattr(holder(*arguments), method))


def methods_of(name: str, holder: type) -> Iterator[tuple[str, Function]]:
    for method, raw in vars(holder).items():
        body = None if method.startswith("_") else getattr(holder, method, None)
        if not is_own(body):
            continue
        if isinstance(raw, (staticmethod, classmethod)):
            yield f"{name}.{method}", plain_function(body, arity_of(body))
        else:
            yield f"{name}#{method}", method_of(holder, method, arity_of(body) - 1)


def is_own(value: Any) -> bool:
    try:
        code = getattr(value, "__wrapped__", value).__code__
    except Exception:
        return False
    return isinstance(code, CodeType) and code.co_filename.startswith(WORK)


def arity_of(function: Any) -> int:
    inner = getattr(function, "__wrapped__", function)
    return int(inner.__code__.co_argcount) - len(inner.__defaults__ or ()) - hasattr(function, "__self__")


def plain(value: Any, most: int | None) -> Any:
    if isinstance(value, int) and abs(value) >= 2**53:
        return str(value)
    if isinstance(value, (list, tuple)):
        return [plain(each, most) for each in value[:most]]
    if isinstance(value, dict):
        return {str(key): plain(each, most) for key, each in list(value.items())[:most]}
    # This is how NumPy's numbers and arrays become Python's.
    return plain(value.tolist(), most) if hasattr(value, "tolist") else value


def returned(value: object, is_whole: bool) -> dict[str, object]:
    has_own_text = type(value).__repr__ is not object.__repr__
    shown = repr(value)[:MOST_SHOWN] if has_own_text else f"a {type(value).__name__}"
    try:
        text = dumps(plain(value, None if is_whole else MOST_ITEMS), allow_nan=False)
        return {"shown": shown, "value": loads(text)}
    except (TypeError, ValueError, RecursionError):
        return {"shown": shown}
