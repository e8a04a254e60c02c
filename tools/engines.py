"""Firefox and WebKit under Selenium, and Mosquitto, installed first where that can be done."""

import os
import re
import shutil
import socket
import subprocess
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.remote.webdriver import WebDriver

from game.serve.broker import free_port

CONDA_PREFIX = Path(__file__).parents[1] / "build/geckodriver"
SAMPLE = Path(__file__).parents[1] / "docs/mosquitto"
WIDTH, HEIGHT = 360, 640


class MissingProgramError(Exception):
    """The message says what to install."""


def find(*programs: str) -> str | None:
    path = os.pathsep.join([os.environ.get("PATH", ""), str(CONDA_PREFIX / "bin"), "/usr/sbin"])
    return next(filter(None, (shutil.which(program, path=path) for program in programs)), None)


def from_apt(package: str, *programs: str) -> str:
    """The first of `programs` that is here, once `package` has been installed if none was."""
    if not find(*programs) and find("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        install = ["apt-get", "install", "-qq", "--yes", "--no-install-recommends", package]
        subprocess.run(install, check=False, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
    return _found(programs, f"On Debian: sudo apt-get install {package}")


def from_conda_forge(program: str) -> str:
    if not find(program) and (conda := find("micromamba", "mamba", "conda")):
        where = ["--prefix", str(CONDA_PREFIX), "--override-channels", "--channel", "conda-forge"]
        subprocess.run([conda, "create", "--quiet", "--yes", *where, program], check=False)
    advice = f"Install it with `cargo install {program}`, or install micromamba and run this again."
    return _found((program,), advice)


def _found(programs: tuple[str, ...], advice: str) -> str:
    if path := find(*programs):
        return path
    raise MissingProgramError(f"{programs[0]} is not on PATH. {advice}")


@contextmanager
def firefox() -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = from_apt("firefox-esr", "firefox", "firefox-esr")
    options.add_argument("-headless")
    options.enable_bidi = True
    options.set_preference("network.dns.forceResolve", "127.0.0.1")  # no outside name
    service = webdriver.FirefoxService(from_conda_forge("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        # Its window cannot be as narrow as a phone, but the page in it can.
        driver.browsing_context.set_viewport(
            context=driver.current_window_handle, viewport={"width": WIDTH, "height": HEIGHT}
        )
        yield driver


@contextmanager
def webkit() -> Iterator[WebDriver]:
    program = from_apt("webkit2gtk-driver", "WebKitWebDriver")
    # It can reach no outside name: all but loopback goes to a proxy that never listens.
    with _display() as display, socket.socket() as proxy:
        proxy.bind(("127.0.0.1", 0))
        options = webdriver.WebKitGTKOptions()
        address = f"127.0.0.1:{proxy.getsockname()[1]}"
        options.proxy = Proxy({"httpProxy": address, "sslProxy": address, "noProxy": ["127.0.0.1"]})
        # This screen has no GPU, and on an emulated one Skia has crashed in its shaders.
        drawing = {"DISPLAY": display, "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
        service = webdriver.WebKitGTKService(program, env=os.environ | drawing)
        with webdriver.WebKitGTK(options, service) as driver:
            toolbar = driver.execute_script("return outerHeight - innerHeight")
            driver.set_window_size(WIDTH, HEIGHT + toolbar)  # as near as its toolbar allows
            yield driver


@contextmanager
def _display() -> Iterator[str]:
    """A screen in memory, since WebKitGTK cannot run without one."""
    command = [from_apt("xvfb", "Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def mosquitto(tls: bool = False) -> Iterator[str]:
    """The address of a broker that runs the sample in docs/, moved to free ports on loopback."""
    program, port = from_apt("mosquitto", "mosquitto"), free_port()
    with TemporaryDirectory() as folder:
        shutil.copytree(SAMPLE, folder, dirs_exist_ok=True)
        settings = Path(folder, "mosquitto.conf")
        text = settings.read_text().replace("/etc/mosquitto", folder)
        text = text.replace("listener 1883", f"listener {free_port()}")
        text = text.replace("listener 8884", f"listener {port} 127.0.0.1\nsocket_domain ipv4")
        if tls:
            _certify(Path(folder, "certs"))
        else:
            text = re.sub(r"(?m)^(certfile|keyfile) .*", "", text)
        settings.write_text(text)
        for path in (Path(folder), *Path(folder).rglob("*")):
            path.chmod(0o755)  # Started by root, it becomes a user of its own.
        with subprocess.Popen(
            [program, "-c", settings], stderr=subprocess.PIPE, text=True
        ) as server:
            try:
                assert server.stderr
                if not any("running" in line for line in server.stderr):
                    raise MissingProgramError("This Mosquitto cannot run the sample.")
                yield f"{'wss' if tls else 'ws'}://127.0.0.1:{port}/mqtt"
            finally:
                server.terminate()


def _certify(folder: Path) -> None:
    """Writes a self-signed certificate and its key."""
    folder.mkdir()
    request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=127.0.0.1"]
    files = ["-out", "fullchain.pem", "-keyout", "privkey.pem"]
    command = [from_apt("openssl", "openssl"), *request, *files]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)


ENGINES: dict[str, Callable[[], AbstractContextManager[WebDriver]]] = {
    "firefox": firefox,
    "webkit": webkit,
}
