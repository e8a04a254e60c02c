import pytest

from tools.site.preview import invitation_page
from tools.site.steps import BuildError

PAGE = '<meta name="description" content="Games">'


@pytest.mark.parametrize(
    ("site_url", "repository", "folder"),
    [
        ("", "", ""),
        ("", "Owner/games", "https://owner.github.io/games/"),
        ("", "Owner/Owner.github.io", "https://owner.github.io/"),
        ("https://example.org/play", "Owner/games", "https://example.org/play/"),
        ("https://example.org/", "", "https://example.org/"),
    ],
)
def test_the_picture_has_a_whole_address_if_one_is_known(monkeypatch, site_url, repository, folder):
    monkeypatch.setenv("SITE_URL", site_url)
    monkeypatch.setenv("GITHUB_REPOSITORY", repository)
    assert f'"og:image" content="{folder}invitation.png"' in invitation_page(PAGE)


def test_a_site_address_that_is_not_whole_stops_the_build(monkeypatch):
    monkeypatch.setenv("SITE_URL", "example.org")
    with pytest.raises(BuildError, match="SITE_URL is written like"):
        invitation_page(PAGE)
