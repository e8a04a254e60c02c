"""Gather every picture into one SVG sprite, which views use as `<use href="#name"/>`.

Our drawings are `static/art/<group>/<name>.svg`; the rest are borrowed from Fluent Emoji, as
`static/art/borrowed.toml` lists. Pictures are flat: gradients, masks and the like do not paint
from a hidden sprite in every browser, and the page's security policy refuses inline styles.
"""

import json
import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

ROOT = Path(__file__).parent.parent
ART = ROOT / "static/art"
EMOJI = ROOT / "node_modules/@iconify-json/fluent-emoji-flat/icons.json"

FLAT_TAGS = {"symbol", "g", "use", "path", "rect", "circle", "ellipse"}
# No size either, in case a style sheet's `svg { display: block }` outranks the attribute.
HIDDEN = {"aria-hidden": "true", "display": "none", "width": "0", "height": "0"}


class ArtError(ValueError):
    """A picture is missing, or cannot go into the sprite."""


def sprite(art: Path = ART, emoji: Path = EMOJI) -> str:
    """One hidden `<svg>` holding a `<symbol>` for each picture, to be inlined in the page."""
    sheet = Element("svg", HIDDEN)
    sheet.extend([*_drawn(art), *_borrowed(art / "borrowed.toml", emoji)])
    for symbol in sheet:
        _check_flat(symbol)
    _check_ids(sheet)
    return tostring(sheet, encoding="unicode").replace(" />", "/>")


def _drawn(art: Path) -> Iterator[Element]:
    for path in sorted(art.glob("*/*.svg")):
        yield _symbol(path.stem, path.read_text(encoding="utf-8"))


def _borrowed(listing: Path, emoji: Path) -> Iterator[Element]:
    if not emoji.exists():
        raise ArtError(f"{emoji} is missing: run `npm ci`")
    icons = json.loads(emoji.read_text(encoding="utf-8"))
    for name, source in tomllib.loads(listing.read_text(encoding="utf-8")).items():
        if source not in icons["icons"]:
            raise ArtError(f"{name}: Fluent Emoji has no picture called {source!r}")
        svg = '<svg viewBox="0 0 {width} {height}">{body}</svg>'
        yield _symbol(name, svg.format_map(icons | icons["icons"][source]))


def _symbol(name: str, svg: str) -> Element:
    """The picture as a `<symbol>`, without namespaces, comments or indentation."""
    try:
        symbol = fromstring(svg)
    except ParseError as error:
        raise ArtError(f"{name}: not well-formed SVG ({error})") from error
    if "viewBox" not in symbol.attrib:
        raise ArtError(f"{name}: needs a viewBox, or it will not scale")
    for element in symbol.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.text = element.tail = None
        element.attrib = {key: " ".join(value.split()) for key, value in element.items()}
    symbol.tag = "symbol"
    symbol.attrib = {"id": name} | symbol.attrib
    return symbol


def _check_flat(symbol: Element) -> None:
    name = symbol.get("id")
    for element in symbol.iter():
        if element.tag not in FLAT_TAGS:
            raise ArtError(f"{name}: <{element.tag}> is not allowed in a flat picture")
        for key, value in element.items():
            if key == "style" or "url(" in value:
                raise ArtError(f'{name}: {key}="{value}" is not allowed in a flat picture')


def _check_ids(sheet: Element) -> None:
    ids = Counter(element.attrib["id"] for element in sheet.iterfind(".//*[@id]"))
    if repeated := [name for name, count in ids.items() if count > 1]:
        raise ArtError(f"ids used more than once: {', '.join(repeated)}")
    targets = {f"#{name}" for name in ids}
    for symbol in sheet:
        for use in symbol.iter("use"):
            if use.get("href") not in targets:
                raise ArtError(f"{symbol.get('id')}: {use.get('href')} is not in the sprite")
