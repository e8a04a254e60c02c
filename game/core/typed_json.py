"""Frozen values as JSON, written and read according to their type annotations.

A dataclass or named tuple is an object with its fields by name, so no class's name is stored. Given
a `base` that both sides hold, only what differs from it is written: the changed fields of an
object, and for a tuple the number of items that it shares with the base, followed by the rest.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from game.core.errors import MalformedError
from game.core.values import expect, quote

_SCALARS = (int, str, bool, NoneType)


def to_json(kind: Any, value: Any, base: Any = None) -> Any:
    return _codec(kind).write(value, base)


def from_json(kind: Any, data: object, base: Any = None) -> Any:
    """The value of that type that the JSON stands for.

    Raises MalformedError if any part does not fit.
    """
    return _codec(kind).read(data, base)


class _Codec:
    """The base codec, used for `Any`: it passes JSON through unchanged."""

    def write(self, value: Any, base: Any) -> Any:
        return value

    def read(self, data: Any, base: Any) -> Any:
        return data


class _Scalar(_Codec):
    def __init__(self, types: tuple[type, ...]) -> None:
        self._types = types

    def read(self, data: Any, base: Any) -> Any:
        if type(data) not in self._types:
            raise _type_error(data)
        return data


class _Choice(_Codec):
    """An enum or a `Literal`."""

    def __init__(self, by_json: dict[Any, Any]) -> None:
        self._by_json = by_json

    def write(self, value: Any, base: Any) -> Any:
        return value.value if isinstance(value, Enum) else value

    def read(self, data: Any, base: Any) -> Any:
        if type(data) not in (int, str) or data not in self._by_json:
            raise _type_error(data)
        return self._by_json[data]


class _Union(_Codec):
    """A union. With several types besides None, a value is written `[its type's index, value]`."""

    def __init__(self, kinds: tuple[Any, ...]) -> None:
        self._optional = NoneType in kinds
        self._codecs = [_codec(kind) for kind in kinds if kind is not NoneType]
        self._types = [get_origin(kind) or kind for kind in kinds if kind is not NoneType]

    def write(self, value: Any, base: Any) -> Any:
        if value is None or len(self._codecs) == 1:
            return None if value is None else self._codecs[0].write(value, base)
        place = self._types.index(type(value))
        return [place, self._codecs[place].write(value, None)]

    def read(self, data: Any, base: Any) -> Any:
        if data is None and self._optional:
            return None
        if len(self._codecs) == 1:
            return self._codecs[0].read(data, base)
        match data:
            case [int(place), content] if 0 <= place < len(self._codecs):
                return self._codecs[place].read(content, None)
        raise _type_error(data)


class _Sequence(_Codec):
    def __init__(self, item: Any) -> None:
        self._item = _codec(item)

    def write(self, value: Any, base: Any) -> Any:
        if base is None:
            return [self._item.write(item, None) for item in value]
        differing = (n for n, (new, old) in enumerate(zip(value, base, strict=False)) if new != old)
        shared = next(differing, min(len(value), len(base)))
        rest = range(shared, len(value))
        return [shared, *(self._item.write(value[n], _item_at(base, n)) for n in rest)]

    def read(self, data: Any, base: Any) -> Any:
        items = expect(data, list, "a sequence")
        if base is None:
            return tuple(self._item.read(item, None) for item in items)
        if not (items and type(shared := items[0]) is int and 0 <= shared <= len(base)):
            raise _type_error(data)
        rest = enumerate(items[1:], start=shared)
        return (*base[:shared], *(self._item.read(item, _item_at(base, n)) for n, item in rest))


class _FixedTuple(_Codec):
    def __init__(self, kinds: tuple[Any, ...]) -> None:
        self._codecs = list(map(_codec, kinds))

    def write(self, value: Any, base: Any) -> Any:
        return [codec.write(item, None) for codec, item in zip(self._codecs, value, strict=True)]

    def read(self, data: Any, base: Any) -> Any:
        if type(data) is not list or len(data) != len(self._codecs):
            raise _type_error(data)
        return tuple(codec.read(item, None) for codec, item in zip(self._codecs, data, strict=True))


class _Mapping(_Codec):
    def __init__(self, item: Any) -> None:
        self._item = _codec(item)

    def write(self, value: Any, base: Any) -> Any:
        return {name: self._item.write(item, None) for name, item in value.items()}

    def read(self, data: Any, base: Any) -> Any:
        items = expect(data, dict, "a mapping").items()
        return {name: self._item.read(item, None) for name, item in items}


class _Object(_Codec):
    def __init__(self, cls: Any, arguments: tuple[Any, ...]) -> None:
        names = [field.name for field in fields(cls)] if is_dataclass(cls) else cls._fields
        bound = dict(zip(getattr(cls, "__parameters__", ()), arguments, strict=True))
        hints = get_type_hints(cls)
        self._cls: Any = cls
        self._codecs = {name: _codec(_bind(hints[name], bound)) for name in names}

    def write(self, value: Any, base: Any) -> Any:
        written = {}
        for name, codec in self._codecs.items():
            new, old = getattr(value, name), None if base is None else getattr(base, name)
            if base is None or new != old:
                written[name] = codec.write(new, old)
        return written

    def read(self, data: Any, base: Any) -> Any:
        given = expect(data, dict, "a group of fields")
        values = {} if base is None else {name: getattr(base, name) for name in self._codecs}
        for name in given.keys() & self._codecs.keys():
            values[name] = self._codecs[name].read(given[name], values.get(name))
        with suppress(TypeError):  # a field with no default is missing
            return self._cls(**values)
        raise _type_error(data)


@cache
def _codec(kind: Any) -> _Codec:
    origin, arguments = get_origin(kind) or kind, get_args(kind)
    if origin in (Union, UnionType):
        return _Scalar(arguments) if set(arguments) <= set(_SCALARS) else _Union(arguments)
    if origin is tuple:
        return _Sequence(arguments[0]) if arguments[1:] == (...,) else _FixedTuple(arguments)
    if origin is Mapping:
        return _Mapping(arguments[1])
    if origin is Literal:
        return _Choice({word: word for word in arguments})
    if origin is Any or origin in _SCALARS:
        return _Codec() if origin is Any else _Scalar((origin,))
    if issubclass(origin, Enum):
        return _Choice({member.value: member for member in origin})
    return _Object(origin, arguments)


def _bind(kind: Any, bound: dict[Any, Any]) -> Any:
    """An annotation of a generic class, with its type variables filled in."""
    if isinstance(kind, TypeVar):
        return bound[kind]
    free = getattr(kind, "__parameters__", ())
    return kind[tuple(bound[it] for it in free)] if free else kind


def _item_at(items: tuple[Any, ...], index: int) -> Any:
    return items[index] if index < len(items) else None


def _type_error(data: object) -> MalformedError:
    return MalformedError(f"{quote(data)} does not belong here")
