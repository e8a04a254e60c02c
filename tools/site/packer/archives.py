"""Writes game.zip, own-phones.zip and stdlib.zip."""

import _imp
import sys
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from tools.site.packer import WITHOUT
from tools.site.packer.modules import Module, compile_module
from tools.site.packer.reach import reach

PROJECT = Path("/project")
TERMINAL_ONLY = ("game/cli", "game/__main__.py", "game/serve/", "game/core/arena.py")
OWN_PHONES = ("game/remote/", "game/ui/remote/")  # mounted by static/runtime/index.js
INSTALLED = ("quick_imports", "quick_htpy")


def main() -> None:
    game = [
        compile_module(path, source)
        for path, source in sources(PROJECT, "game").items()
        if not path.startswith(TERMINAL_ONLY)
    ]
    library = library_sources()

    def find(name: str) -> tuple[str, bytes] | None:
        if _imp.is_frozen(name):
            return None  # Already inside the interpreter.
        stem = name.replace(".", "/")
        paths = (f"{stem}/__init__.py", f"{stem}.py")
        return next(((path, library[path]) for path in paths if path in library), None)

    write("game.zip", (it for it in game if not it.path.startswith(OWN_PHONES)))
    with ZipFile("/out/game.zip", "a") as archive:
        for path in sorted(PROJECT.glob("game/**/*.json")):
            archive.writestr(ZipInfo(path.relative_to(PROJECT).as_posix()), path.read_bytes())
    write("own-phones.zip", (it for it in game if it.path.startswith(OWN_PHONES)))
    needed = list(reach(game, find).values())
    if WITHOUT == "unused_modules":
        needed = [compile_module(*file) for file in library.items() if file[0].endswith(".py")]
    if WITHOUT == "pyscript_package":
        needed = [module for module in needed if not module.path.startswith("pyscript/")]
    write("stdlib.zip", needed)


def library_sources() -> dict[str, bytes]:
    with ZipFile(f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip") as archive:
        stdlib = {path: archive.read(path) for path in archive.namelist()}
    return {
        **stdlib,
        **sources(Path("/pyscript"), "pyscript"),
        **sources(Path("/libraries"), "htpy"),
        **sources(Path("/libraries"), "markupsafe"),
        **patches(),
    }


def patches() -> dict[str, bytes]:
    """Each takes the place of the library's file of that name, or is installed as Python starts."""
    files = sources(PROJECT / "tools/site/patches", ".")
    del files["__init__.py"]
    files = {
        path: source
        for path, source in files.items()
        if Path(path.removesuffix("/__init__.py")).stem != WITHOUT
    }
    startup = (f"import {name}; {name}.install()\n" for name in INSTALLED if name != WITHOUT)
    return files | {"sitecustomize.py": "".join(startup).encode()}


def sources(root: Path, package: str) -> dict[str, bytes]:
    paths = (root / package).rglob("*.py")
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def write(name: str, modules: Iterable[Module]) -> None:
    """Stored, not deflated: the build packs the whole archive, which is smaller and quicker."""
    with ZipFile(f"/out/{name}", "w") as archive:
        for module in sorted(modules):
            if WITHOUT == "bytecode":
                archive.writestr(ZipInfo(module.path), module.source)
            else:
                archive.writestr(ZipInfo(f"{module.path}c"), module.pyc)
