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
from tools.art import gather, sprite
from tools.site.steps import ROOT, Files

POLICY = {
    "default-src": "'none'",
    "script-src": "'self' 'wasm-unsafe-eval' {script}",
    "style-src": "'self' {style}",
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
        "sprite": Markup(sprite(gather())),
        "config": json.dumps(tomllib.loads(config)),
    }


def render_page(parts: dict[str, str], release: str, loader: Files) -> str:
    """The loader is inlined, so that it can report any other file that fails to arrive."""
    script, style = loader["loader.js"].decode(), loader["loader.css"].decode()
    policy = "; ".join(f"{name} {sources}" for name, sources in POLICY.items())
    source = re.sub(r"<!--.*?-->\n", "", (ROOT / "index.html").read_text("utf-8"))
    return Template(source).substitute(
        {name: escape(value) for name, value in parts.items()},
        release=release,
        script=script,
        style=style,
        policy=policy.format(script=hash_source(script), style=hash_source(style)),
    )


def hash_source(inline: str) -> str:
    return f"'sha256-{b64encode(sha256(inline.encode()).digest()).decode()}'"
