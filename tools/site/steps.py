"""The steps of the build, most of them under Node. The slow ones are cached by what they read."""

import hashlib
import json
import lzma
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import htpy

ROOT = Path(__file__).resolve().parents[2]
TOOLS = ROOT / "tools/site"
PACKAGES = ROOT / "node_modules"
CACHE = ROOT / "build/cache"
LIBRARIES = Path(htpy.__file__).parents[1]
ICON = ROOT / "static/art/app-icon.svg"
RESULTS_KEPT = 3
XZ_PRESET = 6 | lzma.PRESET_EXTREME  # A higher one only asks more memory of the phone.

Files = dict[str, bytes]


class BuildError(Exception):
    """The build cannot go on, for the reason given."""


def bundle(part: str, release: object = None) -> Files:
    return collect(lambda out: node("bundle.js", part, out, json.dumps(release)))


def runtime(without: str = "") -> Files:
    """runtime.js, which is PyScript and Pyodide's JavaScript, and python.wasm."""
    inputs = (ROOT / "static/runtime").iterdir()
    return cached(
        f"runtime{without}", inputs, lambda out: node("bundle.js", "runtime", out, "null", without)
    )


def phones() -> Files:
    """phones.js: the libraries for a table of phones."""
    inputs = (ROOT / "static/phones").iterdir()
    return cached("phones", inputs, lambda out: node("bundle.js", "phones", out, "null"))


def scanner() -> Files:
    """scanner.js: the camera and the reader of QR codes."""
    inputs = (ROOT / "static/scanner").iterdir()
    return cached("scanner", inputs, lambda out: node("bundle.js", "scanner", out, "null"))


def png(svg: bytes, width: int) -> bytes:
    def draw(out: Path) -> None:
        (out / "drawing.svg").write_bytes(svg)
        node("icons.js", out / "drawing.svg", out, width)

    return collect(draw)[f"icon-{width}.png"]


def icons(*sizes: int) -> dict[int, bytes]:
    files = cached("icons", [ICON], lambda out: node("icons.js", ICON, out, *sizes))
    return {size: files[f"icon-{size}.png"] for size in sizes}


def archives(without: str = "") -> Files:
    """game.zip, own-phones.zip, and stdlib.zip with every module they can reach, as bytecode."""
    modules = CACHE / "modules"
    modules.mkdir(parents=True, exist_ok=True)
    inputs = [ROOT / "requirements.lock", *ROOT.glob("game/**/*.py"), *ROOT.glob("game/**/*.json")]
    return cached(
        f"archives{without}", inputs, lambda out: node("pack.js", out, modules, LIBRARIES, without)
    )


def packed(name: str, content: bytes) -> bytes:
    """The content as xz, with the kind of checksum that xz-decompress verifies."""

    def pack(out: Path) -> None:
        (out / name).write_bytes(lzma.compress(content, check=lzma.CHECK_CRC32, preset=XZ_PRESET))

    return cached(f"xz.{name}", [], pack, content)[name]


def node(script: str, *arguments: object) -> None:
    if not shutil.which("node"):
        raise BuildError(
            "Building the site needs Node 20 or later, and there is no `node` on PATH."
        )
    command = ["node", str(TOOLS / "node" / script), *map(str, arguments)]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    if result.returncode:
        raise BuildError(f"tools/site/node/{script} failed:\n{result.stderr[-3000:]}")


def collect(step: Callable[[Path], None]) -> Files:
    with tempfile.TemporaryDirectory() as out:
        step(Path(out))
        return read(Path(out))


def cached(
    name: str, inputs: Iterable[Path], step: Callable[[Path], None], content: bytes = b""
) -> Files:
    """What `step` writes, made again only when its inputs, the build or a package has changed."""
    tools = [*TOOLS.rglob("*.py"), *TOOLS.rglob("*.js"), ROOT / "package-lock.json"]
    digest = hashlib.sha256(content)
    for path in sorted([*inputs, *tools]):
        digest.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    folder = CACHE / f"{name}@{digest.hexdigest()[:16]}"
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        for old in sorted(CACHE.glob(f"{name}@*"), key=os.path.getmtime)[:-RESULTS_KEPT]:
            shutil.rmtree(old, ignore_errors=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch, name)
            draft.mkdir()
            step(draft)
            with suppress(OSError):  # Another build finished the same step first.
                draft.rename(folder)
    return read(folder)


def read(folder: Path) -> Files:
    return {path.name: path.read_bytes() for path in sorted(folder.iterdir())}
