"""The wheel, installed outside the checkout."""

import os
import re
import subprocess
import sys
import venv
from zipfile import ZipFile

import pytest

from tools.browser import open_app, phone, wait_for
from tools.site.steps import ROOT


def hatch(hook, folder, **environment):
    code = f"import hatchling.build as backend; print(backend.{hook}({str(folder)!r}))"
    env = os.environ | environment
    return subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, env=env, capture_output=True, text=True
    )


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *arguments], check=True)


def assert_serves_the_whole_app(browser, command, **environment):
    with subprocess.Popen(
        [command, "serve", "--port", "0"],
        cwd=command.parent,
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            with phone(browser) as context:
                page = open_app(context.new_page(), url)
                wait_for(page, "offline")  # Which it is only if every file was served intact.
                assert page.locator("h1").text_content() == "Second Helpings"
        finally:
            server.terminate()


def test_the_wheel_carries_the_site(browser, tmp_path):
    built = hatch("build_wheel", tmp_path)
    assert built.returncode == 0, built.stderr
    target = tmp_path / "installed"
    pip("install", "--no-deps", "--no-index", "--target", target, *tmp_path.glob("*.whl"))
    assert_serves_the_whole_app(browser, target / "bin/second-helpings", PYTHONPATH=str(target))


@pytest.mark.soak
def test_pip_builds_and_installs_the_last_commit_from_a_git_url(browser, tmp_path):
    venv.create(tmp_path)
    pip("--python", tmp_path / "bin/python", "install", f"git+{ROOT.as_uri()}")
    assert_serves_the_whole_app(browser, tmp_path / "bin/second-helpings")


def test_building_without_node_says_so(tmp_path):
    built = hatch("build_wheel", tmp_path, PATH=str(tmp_path))
    assert built.returncode != 0
    assert "needs Node 20 or later" in built.stderr
    assert "Traceback" not in built.stderr


def test_an_editable_install_needs_no_node(tmp_path):
    built = hatch("build_editable", tmp_path, PATH=str(tmp_path))
    assert built.returncode == 0, built.stderr
    with ZipFile(tmp_path / built.stdout.strip()) as wheel:
        assert not any(name.startswith("game/site") for name in wheel.namelist())
