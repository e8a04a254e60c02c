import pytest

from tools.site.patches import quick_htpy


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Send each file to one worker, and all that show the gallery to one, which draws it once."""
    for item in items:
        shows_gallery = any(hasattr(item.module, name) for name in ("screens", "show_first"))
        item.add_marker(pytest.mark.xdist_group("gallery" if shows_gallery else item.path.stem))


@pytest.fixture(autouse=True)
def htpy_short_cuts(monkeypatch):
    """Draw as a release does, in half the time. Override this to draw with stock htpy."""
    for module, name, replacement in quick_htpy.replacements():
        monkeypatch.setattr(module, name, replacement)
