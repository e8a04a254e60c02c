"""Compiles the methods of the game's dataclasses ahead of time.

`dataclasses` writes each class's methods as text and compiles it, which is most of what importing
the game would cost. The build notes those texts, and ships the code for each in `sitecustomize`,
which Python imports as it starts. Any other text is compiled as usual.
"""

import dataclasses
import marshal
from collections.abc import Iterable
from importlib import import_module
from typing import Any

SITECUSTOMIZE = """
import dataclasses, marshal

COMPILED = {compiled!r}

def exec_compiled(text, *namespaces):
    exec(marshal.loads(COMPILED[text]) if text in COMPILED else text, *namespaces)

dataclasses.exec = exec_compiled
"""


def sitecustomize(modules: Iterable[str]) -> bytes:
    compiled: dict[str, bytes] = {}

    def exec_and_note(text: str, *namespaces: Any) -> None:
        code = compile(text, "<dataclass>", "exec")
        compiled[text] = marshal.dumps(code)
        exec(code, *namespaces)

    vars(dataclasses)["exec"] = exec_and_note
    for name in modules:
        import_module(name)
    return SITECUSTOMIZE.format(compiled=compiled).encode()
