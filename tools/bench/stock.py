"""The yardstick: an almost empty page on the same PyScript and Pyodide, as they are published."""

import shutil
from pathlib import Path

from tools.site.steps import PACKAGES

PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Stock PyScript</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<body>
<script type="py" config="pyscript.toml">
import dataclasses, json, random
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>
"""


def build_stock(folder: Path) -> None:
    shutil.copytree(PACKAGES / "@pyscript/core/dist", folder / "pyscript")
    shutil.copytree(PACKAGES / "pyodide", folder / "pyodide")
    (folder / "pyscript.toml").write_text('interpreter = "./pyodide/pyodide.mjs"\n')
    (folder / "index.html").write_text(PAGE)
