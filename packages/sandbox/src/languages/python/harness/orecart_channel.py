"""The harness's two pipes to the judge. See native/sessions.ts for what is said on them."""

from __future__ import annotations

import os
import sys
from json import dumps, loads

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

HOME = os.environ["HOME"]
WORK = f"{HOME}/work"
REQUEST_FD, REPLY_FD = 3, 4


def next_request() -> dict[str, Any]:
    """The judge sends a line and then waits for the reply, so nothing follows the newline."""
    chunks = [b""]
    while not chunks[-1].endswith(b"\n"):
        chunks.append(os.read(REQUEST_FD, 1 << 16))
        if not chunks[-1]:
            os._exit(0)
    request: dict[str, Any] = loads(b"".join(chunks))
    return request


def flush(*streams: Any) -> None:
    for stream in streams:
        try:
            stream.flush()
        except Exception:
            # The solution may have closed or replaced it.
            pass


def reply(**fields: object) -> None:
    flush(sys.stdout, sys.__stdout__, sys.stderr)
    rest = b"\0" + dumps(fields).encode() + b"\0orecart\0"
    while rest:
        rest = rest[os.write(REPLY_FD, rest) :]
