import socket
import threading
from contextlib import closing
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest

from game import cli
from game.serve import addresses
from game.serve import server as serve
from game.serve.pages import relays_of, with_relays
from tools.pages_server import PagesServer

PAGE = """<meta name="relays" content="wss://relay.invalid/mqtt">
<meta http-equiv="Content-Security-Policy" content="connect-src 'self' wss://relay.invalid">"""


@pytest.fixture
def server(tmp_path, monkeypatch):
    site = tmp_path / "site"
    (site / "assets").mkdir(parents=True)
    (site / "index.html").write_text(PAGE)
    (site / "assets/python.wasm").write_text("code")
    (tmp_path / "private.txt").write_text("private")
    monkeypatch.setattr(serve, "SITES", [tmp_path / "absent", site])
    with serve.listening("127.0.0.1", 0, serve.find_site(), serve.Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def get(server, path):
    with closing(HTTPConnection(*server.server_address)) as connection:
        connection.request("GET", path)
        reply = connection.getresponse()
        return reply.status, reply.getheader("Content-Type"), reply.read()


def test_files_have_the_types_that_browsers_insist_on(server):
    assert get(server, "/")[:2] == (200, "text/html; charset=utf-8")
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


@pytest.mark.parametrize(
    "path", ["/", "/index.html?family", "/join.html", "//assets/../%69ndex.html"]
)
def test_the_page_that_is_served_names_only_its_own_relay(server, path):
    page = get(server, path)[2].decode()
    assert relays_of(page) == ["relay"]
    assert "relay.invalid" not in page


def test_an_invitation_is_served_from_its_own_page(server):
    (serve.find_site() / "join.html").write_text(f"{PAGE}invited")
    page = get(server, "/join.html")[2].decode()
    assert relays_of(page) == ["relay"]
    assert page.endswith("invited")


def test_without_the_extra_the_page_names_no_relay(monkeypatch, request):
    monkeypatch.setattr(serve, "find_spec", lambda _: None)
    page = get(request.getfixturevalue("server"), "/")[2].decode()
    assert relays_of(page) == []
    assert "relay.invalid" not in page


def test_the_policy_allows_the_relays_that_are_named_and_no_others():
    page = with_relays(PAGE, ["wss://a.invalid:8884/mqtt", "ws://b.invalid"])
    assert page.endswith('connect-src &#x27;self&#x27; wss://a.invalid:8884 ws://b.invalid">')


def test_a_relays_login_is_in_the_list_and_not_in_the_policy():
    relays = ["wss://name:pass%40word@a.invalid", "wss://name@b.invalid:443/mqtt"]
    page = with_relays(PAGE, relays)
    assert relays_of(page) == relays
    assert page.endswith('connect-src &#x27;self&#x27; wss://a.invalid wss://b.invalid:443">')


@pytest.mark.parametrize(
    "relay",
    [
        *("example.org", "https://example.org", "wss://a;script-src", "wss://*"),
        *("wss://a:b@", "wss://@a", "wss://a:b@c@d", 'wss://a:"@b', "wss://a:100%@b"),
    ],
)
def test_a_relay_that_is_badly_written_is_refused(relay):
    with pytest.raises(ValueError, match="a relay is written like"):
        with_relays(PAGE, [relay])


def test_a_host_on_localhost_is_told_the_address_that_phones_can_reach(server, monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "wlan0": "192.168.1.7",
        "eth0": "192.168.9.9",
    }
    addrs = {it: [SimpleNamespace(family=socket.AF_INET, address=at)] for it, at in found.items()}
    stats = {it: SimpleNamespace(isup=it != "eth0") for it in found}
    monkeypatch.setattr(addresses.psutil, "net_if_addrs", lambda: dict(reversed(addrs.items())))
    monkeypatch.setattr(addresses.psutil, "net_if_stats", lambda: stats)
    assert get(server, "/address.txt")[2] == b""
    server.everywhere = True
    assert get(server, "/address.txt")[2] == b"http://192.168.1.7:%d/" % server.server_port


@pytest.mark.parametrize("by_the_network", [False, True])
def test_an_advertised_name_is_told_to_every_host(server, monkeypatch, by_the_network):
    if by_the_network:
        monkeypatch.setattr(serve, "LOOPBACK", ())
    server.advertised = "laptop.local"
    assert get(server, "/address.txt")[2] == b"http://laptop.local:%d/" % server.server_port


@pytest.mark.usefixtures("server")
def test_the_command_advertises_the_name_that_it_is_given(monkeypatch, capsys):
    monkeypatch.setattr(serve, "LOOPBACK", ())  # so that this test need not listen to the network
    monkeypatch.setattr(serve.Server, "serve_forever", lambda _: None)
    assert cli.main(["serve", "--port", "0", "--advertise", "laptop.local"]) == 0
    assert "From a phone, use http://laptop.local:" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("laptop.local", "use the host 0.0.0.0"),
        *((it, "is written like") for it in ("http://laptop.local", "laptop:80", "a b", "a..b")),
    ],
)
def test_a_name_that_no_phone_could_use_is_refused(capsys, name, reason):
    assert cli.main(["serve", "--advertise", name]) == cli.REFUSED
    assert reason in capsys.readouterr().err


def test_no_server_looks_up_this_machines_name(tmp_path, monkeypatch):
    lookups = []
    monkeypatch.setattr(socket, "getfqdn", lookups.append)
    with serve.listening("127.0.0.1", 0, tmp_path, serve.Handler), PagesServer(tmp_path):
        assert lookups == []
