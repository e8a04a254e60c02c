"""Fills in index.html: the screens that Python renders ahead of time, the loader and the policy."""

import json
import re
import tomllib
from base64 import b64encode
from hashlib import sha256
from string import Template

from htpy import template
from markupsafe import Markup, escape

from game.ui.prerender import pages
from tools.art import sprite
from tools.site.steps import ROOT

POLICY = {
    "default-src": "'none'",
    "script-src": "'self' 'wasm-unsafe-eval' 'sha256-{loader}'",
    "style-src": "'self'",
    "style-src-attr": "'unsafe-inline'",  # Views set custom properties.
    "img-src": "'self' data:",
    "font-src": "'self'",
    "connect-src": "'self'",
    "manifest-src": "'self'",
    "worker-src": "'self'",
    "base-uri": "'none'",
    "form-action": "'none'",
}


def page_parts(runtime: str) -> dict[str, str]:
    screens = {name: Markup(html) for name, html in pages().items()}
    config = Template((ROOT / "pyscript.toml").read_text("utf-8")).substitute(runtime=runtime)
    return {
        "home": screens["home"],
        "templates": Markup("\n").join(
            template(id=f"page:{name}")[html] for name, html in screens.items()
        ),
        "sprite": Markup(sprite()),
        "config": json.dumps(tomllib.loads(config)),
    }


def render_page(parts: dict[str, str], release: str, loader: str) -> str:
    loader_hash = b64encode(sha256(loader.encode()).digest()).decode()
    policy = "; ".join(f"{name} {sources}" for name, sources in POLICY.items())
    source = re.sub(r"<!--.*?-->\n", "", (ROOT / "index.html").read_text("utf-8"))
    return Template(source).substitute(
        {name: escape(value) for name, value in parts.items()},
        release=release,
        loader=loader,
        policy=policy.format(loader=loader_hash),
    )
