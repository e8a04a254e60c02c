"""Makes imports quicker. Python runs this as it starts."""

import marshal
import sys
import zipimport
from importlib.machinery import ModuleSpec
from types import ModuleType

ZIP_HEADER_BYTES = 30
PYC_HEADER_BYTES = 16


class Archives:
    """Imports bytecode straight from memory. zipimport would search, and open a file each time."""

    def __init__(self, *archives: str) -> None:
        self.modules = {}
        for archive in archives:
            with open(archive, "rb") as file:  # noqa: PTH123 (pathlib is slow to import)
                content = memoryview(file.read())
            for path, entry in zipimport.zipimporter(archive)._get_files().items():
                if path.endswith(".pyc"):
                    size, start = entry[3], entry[4] + ZIP_HEADER_BYTES + len(path)
                    code = content[start + PYC_HEADER_BYTES : start + size]
                    name = path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
                    self.modules[name] = f"{archive}/{path}", code

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        spec = ModuleSpec(name, self, origin=self.modules[name][0])
        if spec.origin.endswith("/__init__.pyc"):
            spec.submodule_search_locations = [spec.origin.removesuffix("/__init__.pyc")]
        return spec

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        module.__file__, code = self.modules[module.__name__]
        exec(marshal.loads(code), vars(module))


def use_generated_code() -> None:
    """See tools/site/packer/generated.py."""
    import collections
    import dataclasses

    from _generated import COMPILED

    def code_for(text: str) -> object:
        return marshal.loads(COMPILED[text]) if text in COMPILED else text

    dataclasses.exec = lambda text, *namespaces: exec(code_for(text), *namespaces)
    collections.eval = lambda text, *namespaces: eval(code_for(text), *namespaces)


sys.meta_path.insert(0, Archives(*(path for path in sys.path if path.endswith(".zip"))))
use_generated_code()
