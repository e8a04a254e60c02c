"""Which modules ship: all that the game can reach through import statements, at any depth."""

import encodings.aliases
from collections.abc import Callable, Iterable

from tools.site.packer import WITHOUT
from tools.site.packer.modules import Module, compile_module

# What the interpreter and Pyodide import from C or JavaScript, where no statement shows it.
STARTUP = (
    *("encodings.ascii", "encodings.latin_1", "encodings.utf_8", "sitecustomize", "warnings"),
    *("_pyodide._future_helper", "_pyodide.docstring", "_pyodide.jsbind"),
    *("pyodide._package_loader", "pyodide.code", "pyodide.ffi"),
)

# Library code imports these only on paths that a game never takes. They ship only if the game
# imports them itself.
LEFT_OUT = {
    # Command lines, debuggers and self-tests
    *("argparse", "difflib", "doctest", "pdb", "pydoc", "statistics", "tracemalloc", "unittest"),
    "_ast_unparse",
    # Files, networks and processes
    *("gettext", "getopt", "multiprocessing", "pickle", "py_compile", "ssl", "tarfile"),
    *("asyncio.windows_events", "concurrent.futures.interpreter", "concurrent.futures.process"),
    *("concurrent.futures.thread", "encodings._win_cp_codecs", "importlib.metadata"),
    *("pyodide._nodesock_transport", "urllib.request"),
    # Python versions of what is built into the interpreter
    *("_pydatetime", "_pydecimal", "_threading_local"),
    *("importlib._bootstrap", "importlib._bootstrap_external"),
}

# These can stay out only thanks to a patch.
SPARED_BY = {
    "asyncio": {"asyncio.base_events", "asyncio.unix_events", "concurrent", "locale", "logging"}
    | {"selectors", "signal", "socket", "subprocess", "threading"},
    "_package_loader": {"pathlib", "shutil", "tempfile", "threading"},
}

# Methods that import a module only when they are called.
IMPORTED_BY = {"strptime": "_strptime"}

Find = Callable[[str], tuple[str, bytes] | None]


def reach(game: Iterable[Module], find: Find) -> dict[str, Module]:
    """The library modules that `game` needs. `find` gives a module's path and source."""
    asked = {name for module in game for name in [*module.imports, *implied(module.words)]}
    if WITHOUT == "pyscript_package":
        asked.add("pathlib")  # PyScript writes its package out with it
    left_out = LEFT_OUT.union(*SPARED_BY.values()) - SPARED_BY.get(WITHOUT, set())
    left_out -= {package for name in asked for package in lineage(name)}
    wanted = [*STARTUP, *asked]
    found: dict[str, Module] = {}
    seen: set[str] = set()
    while wanted:
        name = wanted.pop()
        if name in seen or not left_out.isdisjoint(lineage(name)):
            continue
        seen.add(name)
        wanted += lineage(name)
        if source := find(name):
            found[name] = compile_module(*source)
            wanted += found[name].imports
            if not name.startswith("encodings"):  # Those name every codec there is.
                wanted += implied(word for word in found[name].words if word.startswith("utf"))
    return found


def implied(words: Iterable[str]) -> Iterable[str]:
    """Modules that no import statement shows, such as a codec that is named in a string."""
    for word in words:
        codec = word.lower().replace("-", "_")
        if codec.isidentifier() and not codec.startswith("_"):
            yield f"encodings.{encodings.aliases.aliases.get(codec, codec)}"
        if word in IMPORTED_BY:
            yield IMPORTED_BY[word]


def lineage(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[:length]) for length in range(1, len(parts) + 1)]
