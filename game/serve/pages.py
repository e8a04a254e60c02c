"""Reads and replaces the relays named in the site's page, the only place that names them."""

import re
from html import escape

PAGES = ("index.html", "join.html")
SETTING = re.compile(r'<meta name="relays" content="([^"]*)"[^>]*>')
POLICY = re.compile(r'connect-src [^"]*"')  # the last directive of the page's policy
LOGIN_PART = r"(?:[\w.~-]|%[0-9A-Fa-f]{2})+"
RELAY = re.compile(
    rf"(?P<scheme>wss?://)(?:{LOGIN_PART}(?::{LOGIN_PART})?@)?"
    r"(?P<host>[\w.-]+(?::\d+)?)(?:/[\w./-]*)?"
)

# On the page's own server, which the policy allows as it is.
OWN_RELAY = "relay"
OWN_ADDRESS = "address.txt"


def relays_of(page: str) -> list[str]:
    if not (found := SETTING.search(page)):
        raise ValueError('there is no <meta name="relays" content="…">')
    return found[1].split()


def with_relays(page: str, relays: list[str]) -> str:
    """A page that names these relays, and whose policy allows no others."""
    origins = [_origin(relay) for relay in relays if relay != OWN_RELAY]
    address = f' data-address="{OWN_ADDRESS}"' if OWN_RELAY in relays else ""
    page = SETTING.sub(f'<meta name="relays" content="{" ".join(relays)}"{address}>', page, 1)
    return POLICY.sub(escape(" ".join(["connect-src", "'self'", *origins])) + '"', page, 1)


def _origin(relay: str) -> str:
    """A relay's address without its path or its login, which a policy cannot hold."""
    if not (found := RELAY.fullmatch(relay)):
        forms = "wss://example.org:8884/mqtt or wss://name:password@example.org"
        raise ValueError(f"a relay is written like {forms}, not {relay!r}")
    return found["scheme"] + found["host"]
