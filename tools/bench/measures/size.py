"""Bytes that the host sends on a first visit, gzipped, headers aside."""

from collections.abc import Iterator

from tools.art import gather, sprite, style_sheet
from tools.bench.bench import Bench, Row
from tools.bench.playing import sit_down
from tools.browser import open_app, phone, wait_for
from tools.pages_server import PagesServer, compress


def measure(bench: Bench) -> Iterator[Row]:
    for host in (bench.stock, bench.app):
        host.log.clear()
    # With no service worker, only what the page itself asks for is fetched.
    with phone(bench.browser, service_workers="block") as context:
        open_app(context.new_page(), bench.stock.url)
        sit_down(open_app(context.new_page(), bench.app.url), "gut-buster", ["human", "normal"])
    stock = sent(bench.stock)
    yield row("bytes before the first move", sent(bench.app), stock, "3.75 MB")

    bench.app.log.clear()
    with phone(bench.browser) as context:
        wait_for(open_app(context.new_page(), bench.app.url), "offline")
    yield row("bytes for everything offline", sent(bench.app), stock, "4.2 MB")

    art = gather()
    fonts = sum(reply.size for reply in bench.app.log if reply.path.endswith(".woff2"))
    pictures = len(compress((sprite(art) + style_sheet(art)).encode()))
    yield Row("art and fonts", f"{(pictures + fonts) / 1000:.0f} KB", target="250 KB")


def sent(host: PagesServer) -> float:
    return sum(reply.size for reply in host.log) / 1e6


def row(measure: str, app: float, stock: float, target: str) -> Row:
    return Row(measure, f"{app:.2f} MB", f"stock: {stock:.2f} MB", f"{app / stock:.0%}", target)
