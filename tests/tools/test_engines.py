import pytest

from tools import engines


@pytest.fixture(autouse=True)
def bare_machine(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(engines, "CONDA_PREFIX", tmp_path)


@pytest.mark.parametrize(
    ("engine", "package"), [("firefox", "firefox-esr"), ("webkit", "webkit2gtk-driver")]
)
def test_a_browser_that_cannot_be_installed_is_named(engine, package):
    with pytest.raises(engines.MissingProgramError, match=package), engines.ENGINES[engine]():
        pass


def test_a_driver_that_cannot_be_installed_is_named():
    with pytest.raises(engines.MissingProgramError, match="geckodriver is not on PATH"):
        engines.from_conda_forge("geckodriver")
