"""The README's two commands do not depend on what else the machine has."""

import os
import subprocess

import pytest

from tools.browser import launch_options
from tools.site.steps import ROOT

UBUNTUS_SCRIPT = '#!/bin/sh\nexec /snap/bin/chromium "$@"\n'


def serve_command(*arguments, **environment):
    command = ["make", "--dry-run", "serve", *arguments]
    environment = {"PATH": os.environ["PATH"], **environment}
    return subprocess.check_output(command, cwd=ROOT, env=environment, text=True).splitlines()[-1]


def test_the_environment_does_not_choose_where_to_serve():
    command = serve_command(HOST="arm64-apple-darwin20.0.0", PORT="1", ADVERTISE="elsewhere")
    assert command.endswith('--host 127.0.0.1 --port 8000 --advertise ""')


def test_the_command_line_does():
    assert "--host localhost --port 9 " in serve_command("HOST=localhost", "PORT=9")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a program on a PATH that has no other."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CHROMIUM", raising=False)

    def install(name, text):
        (program := tmp_path / name).write_text(text)
        program.chmod(0o755)
        return program

    return install


def test_with_only_snaps_playwright_is_asked_for_its_full_chromium(install, tmp_path):
    (tmp_path / "chromium").symlink_to(install("snap", "a program"))
    install("chromium-browser", UBUNTUS_SCRIPT)
    assert launch_options()["channel"] == "chromium"
    assert "executable_path" not in launch_options()


def test_a_browser_after_a_snap_on_the_list_is_used(install):
    install("chromium-browser", UBUNTUS_SCRIPT)
    chrome = install("google-chrome", "#!/bin/sh\n")
    assert launch_options()["executable_path"] == str(chrome)
