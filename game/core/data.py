"""Large files that ship beside the code, named like "gutbuster/data/duel.bin".

A browser fetches them only when they are needed, and supplies them here first.
"""

_supplied: dict[str, bytes] = {}


def supply(name: str, content: bytes) -> None:
    _supplied[name] = content


def is_supplied(name: str) -> bool:
    return name in _supplied


def read(name: str) -> bytes:
    if name in _supplied:
        return _supplied[name]
    from pathlib import Path  # only ever reached outside the browser

    return (Path(__file__).parent.parent / name).read_bytes()
