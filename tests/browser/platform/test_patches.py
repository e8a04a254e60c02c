"""Each patch to PyScript, Pyodide, htpy or the standard library takes effect."""

import re

import pytest

from tools.browser import open_app, run_python
from tools.site.build import build
from tools.site.patches import PATCHES
from tools.site.steps import ROOT

HTPY_TAKES_THE_SHORT_CUT = """
import sys
from game.ui.prerender import pages

called = set()
sys.setprofile(lambda frame, *_: called.add(frame.f_code.co_name))
pages()
sys.setprofile(None)
"_write" in called and "iter_chunks_node" not in called
"""

ASYNCIO_WORKS = """
import asyncio, sys

async def relay():
    queue = asyncio.Queue()
    asyncio.get_running_loop().call_later(0.01, queue.put_nowait, "baton")
    got = await asyncio.gather(asyncio.wait_for(queue.get(), 60), asyncio.sleep(0, "rest"))
    try:
        await asyncio.wait_for(asyncio.Event().wait(), 0.01)
    except TimeoutError:
        return [*got, "late", *{"logging", "socket", "threading"} & set(sys.modules)]

asyncio.ensure_future(relay())
"""


def python(source):
    return lambda page, _host: run_python(page, source)


def no_script_has(text):
    def check(_page, host):
        return all(text not in path.read_text("utf-8") for path in host.folder.glob("assets/*.js"))

    return check


TAKES_EFFECT = {
    "c_extensions": no_script_has("emscripten_glDrawArrays"),
    "plugins": no_script_has("xterm"),
    "indexeddb": lambda page, _host: page.evaluate("indexedDB.databases()") == [],
    "downloads": lambda _page, host: not any("pyodide.asm" in sent.path for sent in host.log),
    "pyscript_package": python("import os; not os.path.exists('pyscript')"),
    "bytecode": python("import json; json.__file__.endswith('.pyc')"),
    "docstrings": python("import game; not (game.replay.__doc__ or game.replay.__annotations__)"),
    "unused_modules": python("from importlib.util import find_spec; not find_spec('email')"),
    "asyncio": python("import sys; 'asyncio.base_events' not in sys.modules"),
    "_package_loader": python("import sys; 'zipfile' not in sys.modules"),
    "quick_imports": python("import json; type(json.__loader__).__name__ == 'Archives'"),
    "quick_htpy": python(HTPY_TAKES_THE_SHORT_CUT),
}


def test_every_patch_takes_effect(app, host):
    assert [patch for patch in PATCHES if not TAKES_EFFECT[patch](app, host)] == []


@pytest.mark.soak
@pytest.mark.parametrize("patch", PATCHES)
def test_the_app_starts_without_a_patch_and_its_check_then_fails(page, host, tmp_path, patch):
    build(tmp_path, without=patch)
    host.folder = tmp_path
    assert not TAKES_EFFECT[patch](open_app(page, host.url), host)


def test_what_is_left_of_asyncio_works_and_leaves_no_stand_in_behind(app):
    assert run_python(app, ASYNCIO_WORKS) == ["baton", "rest", "late"]


def test_every_patch_is_listed_and_has_its_row_in_the_docs():
    folder = ROOT / "tools/site/patches"
    files = {
        path.parent.name if path.stem == "__init__" else path.stem for path in folder.rglob("*.py")
    }
    assert files - {folder.name} <= set(PATCHES)
    rows = re.findall(r"(?m)^\| `(\w+)` \|", (ROOT / "docs/runtime.md").read_text("utf-8"))
    assert sorted(rows) == sorted(PATCHES)
