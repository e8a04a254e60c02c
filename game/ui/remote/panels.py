"""What stands above the line-up for as long as it is true: trouble, and phones at the door."""

from htpy import Node, div, h2, p, section

from game.party.commands import LetIn, Refuse
from game.party.hosting import namesake
from game.party.party import Knock
from game.remote.linked_party import Trouble
from game.ui.remote.words import TROUBLES
from game.ui.screens.party_controls import PartyControls
from game.ui.toolkit.names import isolated


def trouble_panel(trouble: Trouble, remedies: Node) -> Node:
    _, heading, text = TROUBLES[trouble]
    return section(".panel.warning", role="alert")[
        h2[heading], p[text], remedies and div(".row")[remedies]
    ]


def knock_panel(controls: PartyControls, knock: Knock) -> Node:
    phone, same = knock.member.phone, namesake(controls.view.party, knock)
    moving: Node = None
    if same:
        label, move = f"It’s {isolated(same.name)}", LetIn(phone, same.id)
        moving = controls.button(label, "person", move, "give_place", phone[:8], main=True)
    label = "Someone else" if moving else "Let in"
    return section(".panel.warning", id=f"knock-{phone[:8]}")[
        h2[f"{isolated(knock.member.name)} asks to join"],
        p[f"That phone shows {knock.check}."],
        div(".row")[
            moving,
            controls.button(label, None, LetIn(phone), "let_in", phone[:8], main=not moving),
            controls.button("Refuse", None, Refuse(phone), "refuse", phone[:8]),
        ],
    ]
