"""The files of one release, named by their contents so that two releases can never mix."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import TypedDict

from tools.site import steps


class Download(TypedDict):
    url: str
    size: int


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


@dataclass
class Release:
    files: dict[str, bytes] = field(default_factory=dict)
    packages: set[str] = field(default_factory=set)  # The npm packages bundled so far.

    def add_bundle(self, bundle: dict[str, bytes], *entries: str) -> list[bytes]:
        """Returns the `entries`, and adds the other files, which esbuild named by digest."""
        self.packages.update(bundle["packages"].decode().split())
        for name in sorted(bundle.keys() - {"packages", *entries}):
            self.files[f"assets/{name}"] = bundle[name]
        return [bundle[name] for name in entries]

    def add_asset(self, name: str, content: bytes) -> Download:
        path = PurePosixPath(name)
        url = f"assets/{path.stem}-{digest(content)}{path.suffix}"
        self.files[url] = content
        return {"url": url, "size": len(content)}

    def add_packed(self, name: str, content: bytes) -> Download:
        """Adds a file as xz, which the loader unpacks. A host's own gzip is a third larger."""
        stem = PurePosixPath(name).stem
        return self.add_asset(f"{stem}.xz", steps.packed(stem, content))

    def write(self, folder: Path) -> None:
        """Old assets go last, so that the folder can be served meanwhile."""
        (folder / "assets").mkdir(parents=True, exist_ok=True)
        for name, content in self.files.items():
            (folder / name).write_bytes(content)
        for asset in (folder / "assets").iterdir():
            if f"assets/{asset.name}" not in self.files:
                asset.unlink()
