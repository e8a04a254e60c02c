"""Assembles the site from the project's sources and its installed packages."""

import json
from pathlib import Path

from tools.art import gather, style_sheet
from tools.site import preview, steps
from tools.site.licenses import licenses
from tools.site.page import inline_loader, link_page
from tools.site.patches import TO_JAVASCRIPT, TO_PYTHON
from tools.site.release import Release, digest
from tools.site.steps import ICON, ROOT, TOOLS

EMPTY_WASM = b"\0asm\1\0\0\0"


def build(folder: Path, without: str = "") -> str:
    """Writes the site into `folder` and returns the release's id.

    `without` names a patch to leave out, for tools/bench/measures/patches.py to weigh it.
    """
    runtime = steps.runtime(without if without in TO_JAVASCRIPT else "")
    archives = steps.archives(without if without in TO_PYTHON else "")
    if without == "downloads":  # Pyodide fetches its two files itself, and the loader empty ones.
        runtime["pyodide.asm.wasm"], runtime["python.wasm"] = runtime["python.wasm"], EMPTY_WASM
        runtime["python_stdlib.zip"], archives["stdlib.zip"] = archives["stdlib.zip"], b""
    return assemble(folder, runtime, archives, data_files())


def data_files() -> steps.Files:
    """The files under any data/ folder of the game, which the app fetches when it needs them."""
    game = ROOT / "game"
    paths = sorted(path for path in game.glob("**/data/*") if path.is_file())
    return {p.relative_to(game).as_posix(): p.read_bytes() for p in paths if p.suffix != ".py"}


def assemble(folder: Path, runtime: steps.Files, archives: steps.Files, data: steps.Files) -> str:
    release = Release()
    script, wasm = release.add_bundle(runtime, "runtime.js", "python.wasm")
    downloads = {
        "runtime": release.add_asset("runtime.js", script),
        "wasm": release.add_packed("python", wasm),
        "stdlib": release.add_packed("stdlib", archives["stdlib.zip"]),
        "game": release.add_packed("game", archives["game.zip"]),
    }
    tables = {name: release.add_packed(name, content) for name, content in data.items()}
    on_demand = {
        "phones": add_script(release, "phones.js", steps.phones()),
        "phonesPython": release.add_packed("phones-python", archives["own-phones.zip"]),
        "scanner": add_script(release, "scanner.js", steps.scanner()),
    }
    page = link_page(
        runtime=downloads["runtime"]["url"],
        styles=add_styles(release),
        icon=release.add_asset("icon.svg", ICON.read_bytes())["url"],
        touch_icon=add_manifest(release),
    )
    release.files["licenses.txt"] = licenses(release.packages).encode()

    digests = {name: digest(content) for name, content in release.files.items()}
    shell = [TOOLS / "page.py", ROOT / "static/loader.css", *sorted(ROOT.glob("static/**/*.js"))]
    sources = [digests, page, [digest(path.read_bytes()) for path in shell]]
    release_id = digest(json.dumps(sources).encode())

    about = {"id": release_id, **on_demand}
    loader = steps.bundle("loader", {**about, "data": tables, **downloads})
    release.files["index.html"] = inline_loader(page, loader, release_id).encode()
    add_invitation(release)
    worker = steps.bundle("worker", {**about, "files": {"": release_id, **digests}})
    release.files["sw.js"] = worker["worker.js"]
    release.files[".nojekyll"] = b""
    release.write(folder)
    return release_id


def add_script(release: Release, name: str, bundle: steps.Files) -> str:
    [script] = release.add_bundle(bundle, name)
    return release.add_asset(name, script)["url"]


def add_invitation(release: Release) -> None:
    """Adds join.html and its picture, which no service worker keeps.

    See game/ui/remote/invite.py.
    """
    release.files[preview.PICTURE] = steps.png(preview.drawing(), preview.WIDTH)
    page = preview.invitation_page(release.files["index.html"].decode())
    release.files["join.html"] = page.encode()


def add_styles(release: Release) -> str:
    [css] = release.add_bundle(steps.bundle("styles"), "app.css")
    return release.add_asset("app.css", css + style_sheet(gather()).encode())["url"]


def add_manifest(release: Release) -> str:
    """Adds the web app manifest and its icons, and returns the address of the icon for iOS."""
    pictures = steps.icons(180, 192, 512)
    urls = {
        size: release.add_asset(f"icon-{size}.png", png)["url"] for size, png in pictures.items()
    }
    manifest = json.loads((ROOT / "static/manifest.json").read_bytes())
    manifest["icons"] = [
        {"src": urls[size], "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    release.files["manifest.webmanifest"] = json.dumps(manifest).encode()
    return urls[180]
