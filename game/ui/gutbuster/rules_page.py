"""The dice game's rules page."""

from htpy import Node, dd, div, dl, dt, h2, li, ol, p, section, span, strong

from game.ui.gutbuster.lines import read_lines
from game.ui.gutbuster.options import OPTIONS
from game.ui.screens.rules import rules_page
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.widgets import picture

RULES = read_lines("rules")


class DiceRules(Screen):
    skin = "fair"

    def view(self) -> Node:
        return rules_page("Gut Buster!", _sections(), RULES["rulings"])


def _sections() -> Node:
    return [
        section(".panel.prose")[
            picture("logo-dice", "hero-picture"),
            p[
                "An eating contest for one to four. Bank ",
                strong["100 bites"],
                " to start the final round; whoever has eaten most after it is champion. "
                "Whoever ate most recently starts.",
            ],
            h2["Your turn"],
            ol(".steps")[(li[step] for step in RULES["turn"])],
            _example((3, 5), "8 bites"),
            _example((6, 1, 4), "Bust, or 10 for Iron Will"),
            h2["Iron Will"],
            p["You have three tokens for the whole game. Each cancels one die that shows 1."],
            h2["The end"],
            p["The round in which someone banks 100 is played out, so all get as many turns."],
        ],
        section(".panel.prose")[
            h2["Options"],
            p["They work in any combination."],
            dl[
                (
                    [dt[title], dd[f"{line} {RULES['options'][name]}"]]
                    for name, (title, line) in OPTIONS.items()
                )
            ],
        ],
    ]


def _example(faces: tuple[int, ...], worth: str) -> Node:
    dice = span(role="img", aria_label=", ".join(map(str, faces)))[
        (span(class_=["die", f"face-{face}", {"one": face == 1}]) for face in faces)
    ]
    return div(".example")[dice, strong[worth]]
