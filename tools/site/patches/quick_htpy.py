"""Short cuts through htpy, which otherwise takes nine tenths of the time a view takes.

The HTML is the same, and htpy and MarkupSafe still do all the escaping. What goes is the checking
of each child twice, and a chain of generators as deep as the page. The tests' gallery draws every
screen without these short cuts, so a view that misuses htpy is still told so.
"""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from types import GeneratorType, ModuleType
from typing import Any

from htpy import Element, Fragment, VoidElement, _attributes, _elements, _fragments, _render_sync
from markupsafe import Markup, escape

SEQUENCES = {list, tuple, map, GeneratorType}
SIMPLE = {str, int, bool, type(None)}


_escaped = lru_cache(1024, typed=True)(escape)


def install() -> None:
    for module, name, replacement in replacements():
        setattr(module, name, replacement)


def replacements() -> Iterator[tuple[ModuleType, str, object]]:
    selectors = lru_cache(512)(_attributes.id_class_names_from_css_str)
    yield _elements, "attrs_string", _attributes_html
    yield _elements, "chunks_as_markup", _html
    yield _fragments, "chunks_as_markup", _html
    yield _elements, "id_class_names_from_css_str", selectors
    yield _elements, "_python_to_html_name", cache(_elements._python_to_html_name)
    yield _elements, "_validate_children", lambda _children: None


def _attributes_html(attributes: Mapping[str, Any]) -> str:
    html = ""
    for name, value in attributes.items():
        if name == "class" and type(value) in (list, dict):
            names = _attributes._class_names_for_items(value if type(value) is list else [value])
            value = " ".join(map(str, names))
        if type(value) in SIMPLE:
            html += _attribute_html(name, value)
        else:
            html += _attributes.attrs_string({name: value})
    return html


@lru_cache(1024, typed=True)
def _attribute_html(name: str, value: str | int | None) -> str:
    return _attributes.attrs_string({name: value})


def _html(node: Any) -> Markup:
    chunks: list[str] = []
    _write(node, chunks)
    return Markup("".join(chunks))


def _write(node: Any, chunks: list[str]) -> None:
    kind = type(node)
    if kind is Element:
        chunks.append(f"<{node._name}{node._attrs}>")
        _write(node._children, chunks)
        chunks.append(f"</{node._name}>")
    elif kind in SEQUENCES:
        for child in node:
            _write(child, chunks)
    elif kind is Markup:
        chunks.append(node)
    elif kind is str or kind is int:
        chunks.append(_escaped(node))
    elif kind is VoidElement:
        chunks.append(f"<{node._name}{node._attrs}>")
    elif kind is Fragment:
        _write(node._node, chunks)
    elif node is not None and kind is not bool:
        chunks += _render_sync.iter_chunks_node(node, None)
