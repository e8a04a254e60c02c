"""Imports bytecode straight from memory. zipimport would search, and open a file each time."""

import marshal
import sys
import zipimport
from importlib.machinery import ModuleSpec
from types import ModuleType

ZIP_HEADER_BYTES = 30
PYC_HEADER_BYTES = 16


class Archives:
    def __init__(self, *archives: str) -> None:
        self.modules, self.files = {}, {}
        for archive in archives:
            with open(archive, "rb") as file:  # noqa: PTH123 (pathlib is slow to import)
                content = memoryview(file.read())
            for path, entry in zipimport.zipimporter(archive)._get_files().items():
                if path.endswith((".pyc", ".json")):
                    size, start = entry[3], entry[4] + ZIP_HEADER_BYTES + len(path)
                    self.files[f"{archive}/{path}"] = content[start : start + size]
                if path.endswith(".pyc"):
                    name = path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
                    self.modules[name] = f"{archive}/{path}"

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        spec = ModuleSpec(name, self, origin=self.modules[name])
        if spec.origin.endswith("/__init__.pyc"):
            spec.submodule_search_locations = [spec.origin.removesuffix("/__init__.pyc")]
        return spec

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        module.__file__ = self.modules[module.__name__]
        exec(marshal.loads(self.files[module.__file__][PYC_HEADER_BYTES:]), vars(module))

    def get_data(self, path: str) -> bytes:
        return bytes(self.files[path])


def install() -> None:
    sys.meta_path.insert(0, Archives(*(path for path in sys.path if path.endswith(".zip"))))
