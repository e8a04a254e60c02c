"""The standard library that ships is cut down. Here the very runtime runs a plain script."""

import lzma

from tools.browser import run_python
from tools.site.build import data_files
from tools.site.steps import ROOT

IMPORT_EVERYTHING = """
import importlib, zipimport

names = [
    path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
    for archive in ("/lib/game.zip", "/lib/own-phones.zip")
    for path in zipimport.zipimporter(archive)._get_files()
    if path.endswith(".pyc")
]
[importlib.import_module(name).__name__ for name in names]
"""

WALK = """
import os, sys
from game.core import data

for path, source in scripts.items():
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path, "w") as file:
        file.write(source)
for name, content in tables.items():
    data.supply(name, bytes.fromhex(content))

missed = []

class Witness:  # The last finder, so it hears even of the failed imports that someone catches.
    find_spec = staticmethod(lambda name, *_: missed.append(name))

sys.meta_path.append(Witness)
from js import phones
from game.browser.network import NobleCipher
from tests.phone.walks import take_every_walk
{"screens never seen": take_every_walk(records, NobleCipher(phones)), "modules missed": missed}
"""

AWAIT = """
import asyncio
from js import shell

async def fetch_two():
    content = await asyncio.wait_for(shell.fetchData(name), 60)
    try:
        await shell.fetchData("menu.bin")
    except Exception as error:
        return f"{content.length} bytes; {error}"

asyncio.ensure_future(fetch_two())
"""

REPORT_ERRORS = """
import traceback
from game.ui.toolkit.platform import Device

reports = []
for mistake in (lambda: Device().io, lambda: {}["é"], lambda: compile("(", "", "eval")):
    try:
        mistake()
    except Exception as error:
        reports.append(traceback.format_exception(error)[-1].strip())
reports
"""


def test_whole_games_every_screen_and_the_error_paths(app):
    app.evaluate("shell.loadPhones().then(() => {})")
    imported = run_python(app, IMPORT_EVERYTHING)
    assert {"game.gutbuster", "game.bulimia", "game.ui.remote"} < set(imported)
    result = run_python(
        app,
        WALK,
        scripts={
            path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
            for path in ROOT.glob("tests/phone/*.py")
        },
        records={path.name: path.read_text("utf-8") for path in ROOT.glob("tests/records/*.json")},
        tables={name: content.hex() for name, content in data_files().items()},
    )
    assert result == {"screens never seen": [], "modules missed": []}


def test_what_was_not_imported_at_the_start_works_when_it_is_needed(app, table):
    assert run_python(app, AWAIT, name=table[0]) == (
        f"{len(table[1])} bytes; Error: This release has no data file called menu.bin"
    )
    assert run_python(app, REPORT_ERRORS) == [
        "AttributeError: 'Device' object has no attribute 'io'. Did you mean: 'ios'?",
        "KeyError: 'é'",
        "SyntaxError: '(' was never closed",
    ]


def test_the_libraries_inside_the_interpreter_are_credited(site):
    wasm = lzma.decompress(next(site.glob("assets/python-*")).read_bytes())
    credits = (site / "licenses.txt").read_text("utf-8")
    marks = {
        "zstd": b"ZSTD_",
        "HACL*": b"_blake2",
        "musl": b"Illegal byte sequence",
        "bzip2": b"bzip2",
        "SQLite": b"SQLite",
        "liblzma": b"LZMA",
        "expat": b"expat_",
        "libffi": b"ffi_prep",
    }
    assert [name for name, mark in marks.items() if (mark in wasm) != (name in credits)] == []
