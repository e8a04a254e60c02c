"""Changes to a `Reply`, for `host.faults`."""

import gzip


def missing(reply):
    reply.status, reply.body, reply.headers = 404, b"", {}


def cut(reply):
    reply.halfway = lambda: False


def wrong_page(reply):
    """As a captive portal answers, or a host that falls back to a page of its own."""
    reply.status, reply.body = 200, b"<!doctype html><h1>Welcome to the hotel</h1>"
    reply.headers = {"Content-Type": "text/html", "Cache-Control": "max-age=600"}


def shortened(reply):
    """Half of the file, sent as if it were all."""
    content = gzip.decompress(reply.body)
    reply.body = gzip.compress(content[: len(content) // 2], 1)


def flipped(reply):
    """The right length, with one wrong bit."""
    content = bytearray(gzip.decompress(reply.body))
    content[len(content) // 2] ^= 1
    reply.body = gzip.compress(content, 1)
