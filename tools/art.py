"""Gathers the art: icons into an SVG sprite for the page, and pictures into its style sheet.

An icon takes the colour of its text, so it is a `<symbol>`. A picture is a background image, which
costs a tap far less than a copy of all its shapes in the page would.

Our drawings are `static/art/<group>/<name>.svg`; the rest are borrowed from Fluent Emoji, as
`static/art/borrowed.toml` lists. All are flat, so that they sit together and stay small.
"""

import json
import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote
from xml.etree.ElementTree import Element, ParseError, SubElement, fromstring, tostring

ROOT = Path(__file__).parent.parent
ART = ROOT / "static/art"
EMOJI = ROOT / "node_modules/@iconify-json/fluent-emoji-flat/icons.json"

FLAT_TAGS = {"symbol", "g", "use", "path", "rect", "circle", "ellipse"}
# No size either, in case a style sheet's `svg { display: block }` outranks the attribute.
HIDDEN = {"aria-hidden": "true", "display": "none", "width": "0", "height": "0"}


class ArtError(ValueError):
    """A picture is missing, or is not fit to ship."""


def gather(art: Path = ART, emoji: Path = EMOJI) -> Element:
    """Every icon and picture as a `<symbol>`, checked."""
    sheet = Element("svg")
    sheet.extend([*_drawn(art), *_borrowed(art / "borrowed.toml", emoji)])
    for symbol in sheet:
        _check_flat(symbol)
    _check_ids(sheet)
    return sheet


def sprite(sheet: Element) -> str:
    """One hidden `<svg>` of the icons, which views use as `<use href="#i-NAME"/>`."""
    icons = Element("svg", HIDDEN)
    icons.extend(filter(_is_icon, sheet))
    return markup(icons)


def style_sheet(sheet: Element) -> str:
    """A class `art-NAME` for each picture."""
    parts = {element.attrib["id"]: element for element in sheet.iterfind(".//*[@id]")}
    return "".join(
        f'.art-{symbol.attrib["id"]}{{background-image:url("{_address(symbol, parts)}")}}'
        for symbol in sheet
        if not _is_icon(symbol)
    )


def markup(element: Element) -> str:
    return tostring(element, encoding="unicode").replace(" />", "/>")


def _is_icon(symbol: Element) -> bool:
    return symbol.attrib["id"].startswith("i-")


def _address(symbol: Element, parts: dict[str, Element]) -> str:
    """The picture as a document of its own, with whatever it uses of other pictures."""
    picture = Element("svg", symbol.attrib, xmlns="http://www.w3.org/2000/svg")
    picture.extend(symbol)
    shared = SubElement(picture, "defs")
    while missing := _used(picture) - {element.get("id") for element in picture.iter()}:
        shared.append(parts[min(missing)])
    return "data:image/svg+xml," + quote(markup(picture).replace('"', "'"), safe=" '/=:,<>()")


def _used(element: Element) -> set[str]:
    return {use.get("href", "").removeprefix("#") for use in element.iter("use")}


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
    for symbol in sheet:
        if missing := _used(symbol) - set(ids):
            raise ArtError(f"{symbol.get('id')}: #{min(missing)} is not in any picture")
