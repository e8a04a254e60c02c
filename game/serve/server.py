"""Serves the built site: the copy inside an installed wheel, or dist/ in a checkout."""

import errno
import io
import re
import select
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from os import PathLike
from pathlib import Path
from socketserver import TCPServer
from typing import Any, BinaryIO

from game.serve.pages import OWN_ADDRESS, OWN_RELAY, PAGES, with_relays

PACKAGE = Path(__file__).resolve().parents[1]
SITES = (PACKAGE / "site", PACKAGE.parent / "dist")
EVERYWHERE = ("", "0.0.0.0", "::")
LOOPBACK = ("127.", "::1")
HOST_NAME = re.compile(r"(?!-)[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)*")

# Not left to `mimetypes`, whose answers depend on the machine.
CONTENT_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class ServeError(OSError):
    """The site cannot be served. The message is one line, written for the person who asked."""


def content_type(file: Path) -> str:
    return CONTENT_TYPES.get(file.suffix, "application/octet-stream")


class NamelessServer(ThreadingHTTPServer):
    """An HTTP server that does not look up this machine's name, which can stall a Mac."""

    def server_bind(self) -> None:
        TCPServer.server_bind(self)
        self.server_port = self.server_address[1]


class Server(NamelessServer):
    broker_port: int | None = None  # None without the `phones` extra
    everywhere = False
    advertised = ""  # the host name for invitations, if one was given

    @property
    def network_url(self) -> str:
        """The site's address for other devices, or "" if they cannot reach it or it is unknown."""
        if self.advertised:
            return f"http://{self.advertised}:{self.server_port}/"
        if not (self.everywhere and self.broker_port):
            return ""
        from game.serve.addresses import network_address

        address = network_address()
        return f"http://{address}:{self.server_port}/" if address else ""


class ServerV6(Server):
    address_family = socket.AF_INET6


class Handler(SimpleHTTPRequestHandler):
    server: Server

    def send_head(self) -> BinaryIO | None:
        file = Path(self.translate_path(self.path)).relative_to(self.directory)
        name, port = str(file) if file.parts else PAGES[0], self.server.broker_port
        if name in PAGES:
            built = Path(self.directory, name)  # The sources have only the first of them.
            page = (built if built.is_file() else built.with_name(PAGES[0])).read_text("utf-8")
            return self.send_content(name, with_relays(page, [OWN_RELAY] if port else []).encode())
        if name == OWN_ADDRESS:  # A device that came by the network already has one that works.
            local = self.connection.getsockname()[0].removeprefix("::ffff:").startswith(LOOPBACK)
            better = local or self.server.advertised
            return self.send_content(name, self.server.network_url.encode() if better else b"")
        if name == OWN_RELAY and port and "Upgrade" in self.headers:
            self.pass_to_broker(port)
            return None
        return super().send_head()

    def send_content(self, name: str, content: bytes) -> BinaryIO:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", content_type(Path(name)))
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return io.BytesIO(content)

    def pass_to_broker(self, port: int) -> None:
        """Proxy this WebSocket to the broker, so that a phone needs only the site's own port."""
        with socket.create_connection(("127.0.0.1", port)) as broker:
            lines = [self.requestline, *map(": ".join, self.headers.items()), "", ""]
            broker.sendall("\r\n".join(lines).encode("latin-1"))
            other = {broker: self.connection, self.connection: broker}
            for end in other:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            while True:
                for end in select.select(list(other), [], [])[0]:
                    if not (chunk := end.recv(65536)):
                        return
                    other[end].sendall(chunk)

    def handle(self) -> None:
        with suppress(ConnectionError):  # A reload drops its downloads.
            super().handle()

    def guess_type(self, path: str | PathLike[str]) -> str:
        return content_type(Path(path))

    def translate_path(self, path: str) -> str:
        return super().translate_path(path).replace("\0", "?")  # No file has such a name.

    def list_directory(self, path: str | PathLike[str]) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def listening(host: str, port: int, folder: Path, handler: type[Handler]) -> Iterator[Server]:
    """A server bound to that address, with a broker if the `phones` extra is installed."""
    kind = ServerV6 if ":" in host else Server
    try:
        server = kind((host, port), partial(handler, directory=str(folder)))
    except (OSError, OverflowError, TypeError, ValueError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise ServeError(f"Port {port} is in use: choose another, or 0 for any.") from error
        raise ServeError(f"Cannot listen on {host} port {port}: {error}") from error
    server.everywhere = host in EVERYWHERE
    with server, ExitStack() as stack:
        if find_spec("amqtt"):
            from game.serve.broker import broker, free_port

            server.broker_port = free_port()
            stack.enter_context(broker(server.broker_port))
        yield server


def find_site() -> Path:
    site = next((site for site in SITES if (site / "index.html").is_file()), None)
    if site is None:
        raise ServeError("The site has not been built: run `make dist` first.")
    return site


def serve(host: str = "127.0.0.1", port: int = 8000, advertised: str = "") -> None:
    """Prints the address and serves until interrupted. Raises ServeError if it cannot.

    Invitations name the host `advertised`, if it is given, and not this computer's address.
    """
    if advertised and not HOST_NAME.fullmatch(advertised):
        raise ServeError(f"A name to advertise is written like laptop.local, not {advertised!r}.")
    if advertised and (host == "localhost" or host.startswith(LOOPBACK)):
        raise ServeError(f"No phone can reach {host}: to advertise a name, use the host 0.0.0.0.")
    with listening(host, port, find_site(), Handler) as server, suppress(KeyboardInterrupt):
        server.advertised = advertised
        name = "localhost" if server.everywhere else f"[{host}]" if ":" in host else host
        lines = [f"Second Helpings is at http://{name}:{server.server_port}/ (Ctrl+C stops it)"]
        if server.everywhere or advertised:
            address = server.network_url or "this computer's network address"
            lines += [f"From a phone, use {address} (offline play needs HTTPS)."]
        if not server.broker_port:
            lines += ["For Own phones, install the extra: second-helpings[phones]"]
        print(*lines, sep="\n", flush=True)
        server.serve_forever()
