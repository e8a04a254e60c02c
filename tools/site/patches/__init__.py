"""Every change that the build makes to PyScript, Pyodide, htpy or the standard library.

Each has a row in docs/runtime.md, and a check in tests/browser/platform/test_patches.py.
"""

# Made by tools/site/node/bundle.js
TO_JAVASCRIPT = ("c_extensions", "plugins", "indexeddb", "downloads", "pyscript_package")
# Made by tools/site/packer, the last four from the files in this folder
TO_PYTHON = (
    *("pyscript_package", "bytecode", "docstrings", "unused_modules"),
    *("asyncio", "_package_loader", "quick_imports", "quick_htpy"),
)
PATCHES = tuple(dict.fromkeys(TO_JAVASCRIPT + TO_PYTHON))
