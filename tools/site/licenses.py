"""licenses.txt: the credits, and the licence of everything that ships."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path

from tools.site.steps import PACKAGES, ROOT, TOOLS, BuildError

# For what is published without its licence text.
TEXTS = TOOLS / "license_texts"
WORKBOX = ("workbox-core", "workbox-routing", "workbox-strategies")
RULE = "-" * 40


def licenses(bundled: Iterable[str]) -> str:
    """`bundled` names the npm packages in the runtime and the styles."""
    titles: dict[str, list[str]] = {}  # Works with the very same text share one copy of it.
    for title, text in works({*bundled, "idiomorph", *WORKBOX}):
        titles.setdefault(text.strip(), []).append(title)
    contents = "".join(f"- {title}\n" for group in titles.values() for title in group)
    sections = ["\n".join([RULE, *group, RULE, "", text, ""]) for text, group in titles.items()]
    return "\n\n".join([preface() + contents, *sections])


def preface() -> str:
    url = os.environ.get("SOURCE_URL")
    source = f"which is at {url}" if url else "which you can get from whoever gave you this copy."
    return read(TEXTS / "preface.txt").replace("$source", source)


def works(packages: set[str]) -> Iterator[tuple[str, str]]:
    yield "Second Helpings", read(ROOT / "LICENSE")
    yield "CPython", read(TEXTS / "cpython.txt")
    yield "Libraries built into CPython", read(TEXTS / "cpython-libraries.txt")
    yield "Libraries built into Pyodide", read(TEXTS / "pyodide-libraries.txt")
    yield "Emscripten", read(TEXTS / "emscripten.txt")
    yield "Fluent Emoji", read(TEXTS / "fluent-emoji.txt")
    yield "xz-decompress, with xzwasm, walloc and XZ Embedded", read(TEXTS / "xz-decompress.txt")
    for package in map(distribution, ("htpy", "markupsafe")):
        file = next(file for file in package.files or () if file.stem == "LICENSE")
        yield f"{package.name} {package.version}", file.read_text()
    if "mqtt" in packages:
        yield "JSPM Core", read(TEXTS / "mqtt-polyfills.txt")
        packages |= inside_mqtt()
    yield from map(npm_work, sorted(packages))


def inside_mqtt() -> set[str]:
    """It is published as a bundle, whose unminified twin names each package in it."""
    source = read(PACKAGES / "mqtt/dist/mqtt.js")
    names = re.findall(r"(?m)^ *// (?:\.\./)*node_modules/((?:@[^/]+/)?[^/]+)", source)
    return {name for name in names if (PACKAGES / name).is_dir()}


def npm_work(name: str) -> tuple[str, str]:
    about = json.loads(read(PACKAGES / name / "package.json"))
    standard = TEXTS / f"{about['license']}.txt"
    offered = (PACKAGES / name).glob("[Ll][Ii][Cc][Ee][Nn][Ss][Ee]*")
    # Of a choice of licences, we take the MIT.
    file = min(offered, key=lambda it: ("MIT" not in it.name, it.name), default=standard)
    if not file.is_file():
        raise BuildError(f"{name} is bundled but has no licence text. Add {standard}.")
    return f"{name} {about['version']}", read(file).replace("$author", str(about.get("author")))


def read(path: Path) -> str:
    return path.read_text("utf-8")
