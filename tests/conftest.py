import pytest

from tools.site.patches import quick_htpy


@pytest.fixture(autouse=True)
def htpy_short_cuts(monkeypatch):
    """Draw as a release does, in half the time. Override this to draw with stock htpy."""
    for module, name, replacement in quick_htpy.replacements():
        monkeypatch.setattr(module, name, replacement)
