"""Files that ship beside the code, named like "gutbuster/data/duel.bin".

JSON files travel with the code. A browser fetches the large files under a `data` folder only when
they are needed, and supplies them here first.
"""

import json
import pkgutil
from typing import Any

_supplied: dict[str, bytes] = {}


def supply(name: str, content: bytes) -> None:
    _supplied[name] = content


def is_supplied(name: str) -> bool:
    return name in _supplied


def read(name: str) -> bytes:
    content = _supplied[name] if name in _supplied else pkgutil.get_data("game", name)
    assert content is not None
    return content


def read_json(name: str) -> Any:
    return json.loads(read(name))
