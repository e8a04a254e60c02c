"""Serves the source tree on PyScript and Pyodide as published: `python -m tools.dev HOST PORT`."""

import io
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from http import HTTPStatus
from pathlib import Path
from typing import BinaryIO
from zipfile import ZipFile

from game.serve import server
from game.serve.pages import OWN_ADDRESS, OWN_RELAY, PAGES
from tools.art import ArtError, gather, sprite, style_sheet
from tools.site.licenses import licenses
from tools.site.steps import LIBRARIES, ROOT, BuildError, bundle

SERVED = ("pyscript.toml", "game", "static", "node_modules", *PAGES, OWN_RELAY, OWN_ADDRESS)


def sources() -> bytes:
    content = io.BytesIO()
    with ZipFile(content, "w") as archive:
        for root, package in ((ROOT, "game"), (LIBRARIES, "htpy"), (LIBRARIES, "markupsafe")):
            for path in (*(root / package).rglob("*.py"), *(root / package).rglob("*.json")):
                archive.writestr(path.relative_to(root).as_posix(), path.read_bytes())
    return content.getvalue()


MADE_ON_REQUEST: dict[str, Callable[[], bytes]] = {
    "sources.zip": sources,
    "loader.js": lambda: bundle("dev")["loader.js"],
    "phones.js": lambda: bundle("phones")["phones.js"],
    "scanner.js": lambda: bundle("scanner")["scanner.js"],
    "art.css": lambda: style_sheet(gather()).encode(),
    "icons.svg": lambda: sprite(gather()).encode(),
    "licenses.txt": lambda: licenses(["@pyscript/core", "pyodide"]).encode(),
}


class Handler(server.Handler):
    def send_head(self) -> BinaryIO | None:
        file = Path(self.translate_path(self.path)).relative_to(self.directory)
        if make := MADE_ON_REQUEST.get(str(file)):
            return self.send_made(file, make)
        if file.parts and file.parts[0] not in SERVED:
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        return super().send_head()

    def send_made(self, file: Path, make: Callable[[], bytes]) -> BinaryIO | None:
        try:
            content = make()
        except (ArtError, BuildError) as error:
            print(error, file=sys.stderr)
            self.send_error(HTTPStatus.INTERNAL_SERVER_ERROR, explain=str(error))
            return None
        return self.send_content(file.name, content)


def listen(host: str, port: int) -> AbstractContextManager[server.Server]:
    return server.listening(host, port, ROOT, Handler)


def main(host: str, port: str) -> None:
    try:
        with listen(host, int(port)) as running, suppress(KeyboardInterrupt):
            address = f"http://{host}:{running.server_port}/"
            print(f"The sources are at {address} (Ctrl+C stops it)", flush=True)
            running.serve_forever()
    except (server.ServeError, ValueError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main(*sys.argv[1:])
