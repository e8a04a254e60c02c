"""A browser's translator must leave people's names alone."""

import re

from bs4 import BeautifulSoup

from game.ui.toolkit.names import isolated, with_names_kept
from tests.phone.gallery import every_screen

NAMES = ("Rosequartz", "Hopewell", "Summerday", "Jägermeisterin", "Willowherb", "Gracenote")


def test_no_screen_offers_a_name_for_translation():
    names, kept, exposed = re.compile("|".join(NAMES)), 0, {}
    for screen, html in every_screen(NAMES):
        for text in BeautifulSoup(html, "html.parser").find_all(string=names):
            if text.find_parent(translate="no") or text.parent.name == "textarea":
                kept += 1
            else:
                exposed[names.sub("NAME", text)] = screen
    assert exposed == {}
    assert kept > 500


def test_only_the_name_is_kept_from_the_translator():
    name = isolated("Rose")
    assert with_names_kept(f'<p title="{name}">{name} wins</p>') == (
        '<p title="Rose"><with-names><bdi translate="no">Rose</bdi> wins</with-names></p>'
    )


def test_marks_that_a_player_pasted_put_no_markup_in_her_field():
    field = f"<textarea>{isolated('שרה')}</textarea>"
    assert with_names_kept(field) == field
