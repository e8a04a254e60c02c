"""Other releases of the site, and ways for the host to misbehave."""

import io
import threading
from zipfile import ZipFile

import pytest

from tools import dev
from tools.site import steps
from tools.site.build import assemble, data_files


def release_with(folder, module, source, data):
    """The site with one module of game.zip replaced or added."""
    archives = steps.archives()
    changed = io.BytesIO()
    with ZipFile(io.BytesIO(archives["game.zip"])) as old, ZipFile(changed, "w") as new:
        for entry in old.infolist():
            if entry.filename != f"{module}c":
                new.writestr(entry, old.read(entry))
        new.writestr(module, source)
    assemble(folder, steps.runtime(), archives | {"game.zip": changed.getvalue()}, data)
    return folder


@pytest.fixture
def service_workers():
    return "allow"


@pytest.fixture(scope="session")
def table():
    """The name and contents of one of the files that are fetched on demand."""
    return next(iter(data_files().items()))


@pytest.fixture(scope="session")
def next_site(tmp_path_factory, table):
    """A later release: the game has gained a module, and `table` has changed."""
    data = data_files() | {table[0]: b"new table"}
    return release_with(tmp_path_factory.mktemp("next"), "game/novelty.py", "NEW = True", data)


@pytest.fixture(scope="session")
def broken_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("broken")
    return release_with(folder, "game/browser/main.py", "raise ValueError('no soup')", data_files())


@pytest.fixture
def held(host):
    """Holds the interpreter's download half-way, until `held.set()`."""
    gate = threading.Event()
    host.faults["assets/python-"] = lambda reply: setattr(reply, "halfway", gate.wait)
    yield gate
    gate.set()


@pytest.fixture
def dev_url(problems):
    """The address of `make dev`."""
    with dev.listen("127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/"
        problems.allow(f"^Request to another origin: {url}")
        yield url
        server.shutdown()
