"""Serves the built site: the copy inside an installed wheel, or dist/ in a checkout."""

import errno
import socket
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from os import PathLike
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).resolve().parent
SITES = (PACKAGE / "site", PACKAGE.parent / "dist")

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


class Handler(SimpleHTTPRequestHandler):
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


class ServerV6(ThreadingHTTPServer):
    address_family = socket.AF_INET6


def listen(host: str, port: int) -> ThreadingHTTPServer:
    site = next((site for site in SITES if (site / "index.html").is_file()), None)
    if site is None:
        raise ServeError("The site has not been built: run `make dist` first.")
    server = ServerV6 if ":" in host else ThreadingHTTPServer
    try:
        return server((host, port), partial(Handler, directory=str(site)))
    except (OSError, OverflowError, TypeError, ValueError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise ServeError(f"Port {port} is in use: choose another, or 0 for any.") from error
        raise ServeError(f"Cannot listen on {host} port {port}: {error}") from error


def serve(host: str = "127.0.0.1", port: int = 8000) -> None:
    """Prints the address and serves until interrupted. Raises ServeError if it cannot."""
    with listen(host, port) as server, suppress(KeyboardInterrupt):
        everywhere = host in ("", "0.0.0.0", "::")
        name = "localhost" if everywhere else f"[{host}]" if ":" in host else host
        lines = [f"Second Helpings is at http://{name}:{server.server_port}/ (Ctrl+C stops it)"]
        if everywhere:
            lines += [
                "From a phone, use this computer's network address. Offline play needs HTTPS."
            ]
        print(*lines, sep="\n", flush=True)
        server.serve_forever()
