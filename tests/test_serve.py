import threading
from contextlib import closing
from http.client import HTTPConnection

import pytest

from game import serve


@pytest.fixture
def server(tmp_path, monkeypatch):
    site = tmp_path / "site"
    (site / "assets").mkdir(parents=True)
    (site / "index.html").write_text("home")
    (site / "assets/python.wasm").write_text("code")
    (tmp_path / "private.txt").write_text("private")
    monkeypatch.setattr(serve, "SITES", [tmp_path / "absent", site])
    with serve.listen("127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def get(server, path):
    with closing(HTTPConnection(*server.server_address)) as connection:
        connection.request("GET", path)
        reply = connection.getresponse()
        return reply.status, reply.getheader("Content-Type"), reply.read()


def test_files_have_the_types_that_browsers_insist_on(server):
    assert get(server, "/") == (200, "text/html; charset=utf-8", b"home")
    assert get(server, "/assets/python.wasm") == (200, "application/wasm", b"code")


@pytest.mark.parametrize("path", ["/assets/", "/../private.txt", "/%2e%2e/private.txt", "/%00"])
def test_nothing_but_the_sites_files_is_served(server, path):
    assert get(server, path)[0] == 404


def test_a_port_in_use_is_named(server):
    with pytest.raises(serve.ServeError, match=f"Port {server.server_port} is in use"):
        serve.serve("127.0.0.1", server.server_port)


@pytest.mark.usefixtures("server")
def test_an_impossible_port_is_refused():
    with pytest.raises(serve.ServeError, match="Cannot listen"):
        serve.serve("127.0.0.1", 70000)


def test_an_unbuilt_site_says_how_to_build_it(tmp_path, monkeypatch):
    monkeypatch.setattr(serve, "SITES", [tmp_path])
    with pytest.raises(serve.ServeError, match="make dist"):
        serve.serve("127.0.0.1", 0)
