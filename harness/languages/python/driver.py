"""Serves the judge's requests. See docs/adding-a-language.md for the protocol."""

import collections
import numbers
import re
import runpy
import sys
import time
import traceback
import types
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

MAX_DEPTH = 64
SOURCE, FOLDER, METHOD, ARITY = sys.argv[1:5]
DEBUG = sys.argv[5:] == ["--debug"]


def decode(words: Iterator[str]) -> Any:
    word = next(words)
    tag, body = word[0], word[1:]
    if tag == "a":
        return [decode(words) for _ in range(int(body))]
    if tag == "s":
        return bytes.fromhex(body).decode()
    return float(body) if tag == "d" else body == "1" if tag == "b" else int(body)


def encode(value: object, depth: int = 0) -> str:
    if value is None:
        return "n"
    if isinstance(value, str):
        return "s" + value.encode(errors="surrogatepass").hex()
    if isinstance(value, bool):
        return f"b{value:d}"
    if isinstance(value, (int, numbers.Integral)):
        return f"i{int(value)}"
    if isinstance(value, float):
        return f"d{float(value)!r}"
    if isinstance(value, (list, tuple, collections.deque)) and depth < MAX_DEPTH:
        return " ".join([f"a{len(value)}", *(encode(item, depth + 1) for item in value)])
    return "o" + f"a {type(value).__name__}".encode().hex()


def load() -> types.ModuleType:
    module = sys.modules["solution"] = types.ModuleType("solution")
    vars(module).update(runpy.run_path(str(Path(__file__).with_name("prelude.py")))["names"]())
    module.__file__ = SOURCE
    sys.argv = [SOURCE]
    sys.path.append(FOLDER)
    text = Path(SOURCE).read_text("utf-8")
    code = compile(text, SOURCE, "exec")
    try:
        exec(code, vars(module))
    except (Exception, SystemExit) as error:
        # A script may end in a failing test, a read or an exit. Its method stands all the same,
        # unless it stopped short of the last definition.
        line = traceback.extract_tb(error.__traceback__)[1].lineno
        unreached = text.split("\n")[line:]
        if not candidates(module) or any(re.match(rf"\s*def {METHOD}\b", t) for t in unreached):
            raise
        if not isinstance(error, (EOFError, SystemExit)):
            stop = traceback.format_exception_only(error)[-1].strip()
            print(f"The script stopped at line {line}: {stop}", file=sys.stderr)
    return module


def owners(scope: object, prefix: str = "") -> Iterator[tuple[str, Callable[[], Any]]]:
    """Each class that has the method, by name, with the way to make a fresh object of it."""
    for name, value in vars(scope).items():
        is_own = isinstance(value, type) and value.__module__ == "solution"
        if is_own and prefix + name in (value.__qualname__, "Solution"):
            if hasattr(value, METHOD):
                yield name, value
            yield from owners(value, f"{prefix}{name}.")


def candidates(module: types.ModuleType) -> list[tuple[str, Callable[[], Any]]]:
    """Every place that has the method, LeetCode's own first."""
    found = list(owners(module))
    if callable(getattr(module, METHOD, None)):
        found.append(("", lambda: module))
    return sorted(found, key=lambda owner: owner[0] != "Solution")


def answer(request: str, make_owner: Callable[[], Any]) -> str:
    words = iter(request.split())
    calls = [
        (getattr(make_owner(), METHOD), [decode(words) for _ in range(int(ARITY))])
        for _ in range(decode(words))
    ]
    if DEBUG:
        print(__import__("pdb").runcall(calls[0][0], *calls[0][1]))
        sys.exit()
    start = time.perf_counter_ns()
    for method, arguments in calls:
        value = method(*arguments)
    return f"answer {time.perf_counter_ns() - start} {encode(value)}"


def serve() -> None:
    with open(3) as requests, open(4, "w") as replies:
        found = candidates(load())
        print("ready", encode([name for name, _ in found]), file=replies, flush=True)
        for request in requests:
            print(answer(request, found[0][1]), file=replies, flush=True)


if __name__ == "__main__":
    sys.setrecursionlimit(150_000)
    try:
        serve()
    except Exception:
        traceback.print_exc(limit=-12)
        sys.exit(1)
