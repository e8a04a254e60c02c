"""A host that behaves like GitHub Pages, for tests and benchmarks: a sub-path, gzip, max-age=600.

It keeps a log, can be stopped and started again at the same address, and can be made to misbehave.
"""

import gzip
import threading
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any, NamedTuple, Self

from game.serve.pages import PAGES, with_relays
from game.serve.server import NamelessServer, content_type

PREFIX = "/second-helpings/"


@dataclass
class Reply:
    status: int
    body: bytes = b""
    headers: dict[str, str] = field(default_factory=dict)
    # Called with half the body sent. It may wait; if it returns False the connection is cut.
    halfway: Callable[[], bool] = lambda: True


class Sent(NamedTuple):
    path: str
    status: int
    size: int


@lru_cache(maxsize=64)
def compress(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6, mtime=0)


class PagesServer:
    """Serves `folder`. Point `folder` elsewhere to deploy another release.

    `faults` maps a part of a path to a function that changes the replies for it.
    `relays` take the place of the site's own, which no test or benchmark may dial.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.faults: dict[str, Callable[[Reply], None]] = {}
        self.relays: list[str] = []
        self.log: list[Sent] = []
        self.port = 0
        self.server: NamelessServer | None = None

    @property
    def origin(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def url(self) -> str:
        return self.origin + PREFIX

    def start(self) -> None:
        self.server = NamelessServer(("127.0.0.1", self.port), lambda *a: Handler(self, *a))
        self.port = self.server.server_port
        threading.Thread(target=self.server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self) -> None:
        if self.server:
            self.server.shutdown()
            self.server.server_close()
            self.server = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def reply(self, path: str, known_tag: str | None) -> Reply:
        file = self.folder / (path.removeprefix(PREFIX) or "index.html")
        if not path.startswith(PREFIX) or ".." in path or not file.is_file():
            return Reply(404)
        content = file.read_bytes()
        if file.name in PAGES:
            content = with_relays(content.decode(), self.relays).encode()
        headers = {"Cache-Control": "max-age=600", "ETag": f'"{zlib.crc32(content)}"'}
        if known_tag == headers["ETag"]:
            return Reply(304, headers=headers)
        headers |= {"Content-Type": content_type(file), "Content-Encoding": "gzip"}
        return Reply(200, compress(content), headers)


class Handler(BaseHTTPRequestHandler):
    def __init__(self, host: PagesServer, *arguments: Any) -> None:
        self.host = host
        with suppress(ConnectionError):
            super().__init__(*arguments)

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        reply = self.host.reply(path, self.headers["If-None-Match"])
        for part, fault in list(self.host.faults.items()):
            if part in path:
                fault(reply)
        self.host.log.append(Sent(path.removeprefix(PREFIX), reply.status, len(reply.body)))
        self.send_response(reply.status)
        for name, value in {**reply.headers, "Content-Length": str(len(reply.body))}.items():
            self.send_header(name, value)
        self.end_headers()
        half = len(reply.body) // 2
        self.wfile.write(reply.body[:half])
        if reply.halfway():
            self.wfile.write(reply.body[half:])

    def log_message(self, format: str, *args: Any) -> None:
        pass
