"""The dice game's rules page."""

from htpy import Node, dd, div, dl, dt, h2, li, ol, p, section, span, strong

from game.ui.gutbuster.options import OPTIONS
from game.ui.screens.rules import rules_page
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.widgets import picture

TURN = (
    "Choose one to four dice, and throw. You keep that many for the whole turn.",
    "No 1 showing? The dice go on your plate, as bites.",
    "Throw again for more, or bank the plate and pass the turn.",
    "Any 1 is a bust: the plate is lost and your turn is over, unless you spend Iron Will.",
)
RULINGS = (
    "You decide on Iron Will after seeing the throw. Each 1 needs its own token: all or none.",
    "A cancelled 1 scores nothing. The other dice count, and you may then bank or go on.",
    "With more 1s than tokens, the bust is automatic. Otherwise it is always your choice.",
    "Only banked bites count towards the target, and reaching it first does not win by itself.",
    "Scores have no cap, and nobody is made to stop. A tie is a shared win.",
    "Alone, the game ends when you bank 100, and your result is the number of turns.",
)
OPTION_RULINGS = {
    "big_bite": "Three of a kind scores two more, and four three more. Two pairs both count. "
    "It looks at one throw only, and never at cancelled 1s.",
    "speed_eater": "A throw saved by Iron Will counts. A first-throw bust still ends the turn.",
    "spicy": "This turn carries on. The skip stands even if you bust, never stacks, and counts "
    "as a turn taken, even in the final round.",
    "team_feast": "The target is 200. Four play as first and third against second and fourth; two "
    "play together for the fewest rounds. Tokens and skips stay personal, and both partners win.",
    "ambassador": "There is no target and no final round: the highest score wins. Your best is "
    "kept for each set of options.",
    "last_call": "It replaces playing out the round, includes team-mates, and is kinder to "
    "early seats. It does nothing in Ambassador.",
}


class DiceRules(Screen):
    skin = "fair"

    def view(self) -> Node:
        return rules_page("Gut Buster!", _sections(), RULINGS)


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
            ol(".steps")[(li[step] for step in TURN)],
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
                    [dt[title], dd[f"{line} {OPTION_RULINGS[name]}"]]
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
