"""What a chat shows for an invitation: the Open Graph tags of join.html, and their picture."""

import os
import re
from base64 import b64encode

from htpy import meta

from tools.site.steps import ROOT, BuildError

TITLE = "You are invited to a game"
DESCRIPTION = "Tap to play Second Helpings with us on your own phone. There is nothing to install."
PICTURE = "invitation.png"
PICTURE_TEXT = "A plate with a die and a card on it, among balloons"
WIDTH, HEIGHT = 1200, 630

# Drawings, each with its left, top and size. Some chats show only the central square.
LAYOUT = (
    ("hot-air/cloud", 150, 360, 220),
    ("hot-air/cloud", 850, 10, 200),
    ("hot-air/balloon-0", 50, 60, 260),
    ("hot-air/balloon-0", 930, 290, 240),
    ("shared/logo", 340, 50, 520),
)


def drawing() -> bytes:
    """An SVG made of art that the family setting also shows, since anyone may see a chat."""
    parts = [f'<path d="M0 0h{WIDTH}v{HEIGHT}H0z" fill="#9fdcf0"/>']
    for name, x, y, size in LAYOUT:
        content = b64encode((ROOT / f"static/art/{name}.svg").read_bytes()).decode()
        place = f'x="{x}" y="{y}" width="{size}" height="{size}"'
        parts.append(f'<image {place} href="data:image/svg+xml;base64,{content}"/>')
    root = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">'
    return "".join([root, *parts, "</svg>"]).encode()


def invitation_page(page: str) -> str:
    """The app's page with an invitation's tags. They come early: a chat reads only the start."""
    properties = {
        "type": "website",
        "site_name": "Second Helpings",
        "title": TITLE,
        "description": DESCRIPTION,
        "image": site_url() + PICTURE,
        "image:width": str(WIDTH),
        "image:height": str(HEIGHT),
        "image:alt": PICTURE_TEXT,
    }  # No og:url, which some chats would open in place of the link and its code.
    tags = [
        meta(name="description", content=DESCRIPTION),
        meta(name="twitter:card", content="summary_large_image"),
        *(meta(property=f"og:{name}", content=value) for name, value in properties.items()),
    ]
    page, found = re.subn('<meta name="description"[^>]*>', lambda _: "".join(map(str, tags)), page)
    if found != 1:
        raise BuildError('index.html must have this exactly once: <meta name="description"')
    return page


def site_url() -> str:
    """$SITE_URL, or else the Pages address of the repository that GitHub is building, or blank."""
    if url := os.environ.get("SITE_URL"):
        if not re.fullmatch(r"https?://[^\s?#/][^\s?#]*", url):
            raise BuildError(f"SITE_URL is written like https://example.org/games/, not {url!r}")
        return url.rstrip("/") + "/"
    owner, _, repository = os.environ.get("GITHUB_REPOSITORY", "").partition("/")
    if not repository:
        return ""
    host = f"{owner.lower()}.github.io"
    return f"https://{host}/" if repository.lower() == host else f"https://{host}/{repository}/"
