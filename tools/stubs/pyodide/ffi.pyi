from collections.abc import Callable
from typing import Any

class JsException(Exception):  # noqa: N818
    name: str
    message: str

jsnull: Any

def create_once_callable(obj: Callable[..., object], /) -> Any: ...
def create_proxy(obj: object, /) -> Any: ...
def to_js(obj: object, /, **options: Any) -> Any: ...
