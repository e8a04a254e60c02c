"""The parts that the lobby and the party's page share: members, knocks and warnings."""

from collections.abc import Sequence

from htpy import Node, div, h2, li, p, section, small, span

from game.party.line_up import Member
from game.remote.hosted_party import HostedParty
from game.remote.messages import Knock
from game.remote.shared_party import SharedParty
from game.ui.remote import words
from game.ui.toolkit.messages import tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.widgets import action, picture, player_name


def member_row(
    party: SharedParty, member: Member, row: int, portrait: str, *controls: Node
) -> Node:
    """Its id is the member's own, so that a control stays with the person whom it names."""
    own = member.id in party.own_members
    notes = ["This phone" if own else words.WHEREABOUTS[member.where]]
    notes += ["has the controls"] * (member.id == party.controller)
    notes += ["watching"] * (bool(party.spectator_update) and party.seat_of(member.id) is None)
    return li(".seat", id=f"member-{row}")[
        picture(portrait),
        span(".sitter")[player_name(member.name), small[", ".join(notes)]],
        controls,
    ]


def knock_panel(knock: Knock, row: int, room: bool, places: Sequence[Node]) -> Node:
    return section(".panel.warning", id=f"knock-{row}")[
        h2[f"{isolated(knock.name or 'Someone')} asks to join"],
        p[f"That phone shows the number {knock.check}."],
        div(".row")[
            action("Let in", "person", tap("let_in", row, when=room), main=True),
            action("Refuse", "close", tap("refuse", row)),
        ],
        bool(places) and [p["Or is it a new phone for one of these?"], div(".row")[places]],
    ]


def warning_panel(party: SharedParty) -> Node:
    warning, note = words.connection_warning(party), words.mute_note(party)
    if warning is None:
        return note and p(".aside", role="status")[note]
    return section(".panel.warning", role="alert")[
        h2[warning[0]],
        p[warning[1]],
        warning == words.CANNOT_SAVE
        and div(".row")[
            action("Make room", "download", tap("make_room"), main=True),
            action("Play on without saving", None, tap("play_on_unsaved")),
        ],
        isinstance(party, HostedParty)
        and party.relays.unreachable
        and action("Play on one phone", "person", tap("end_party"), main=True),
    ]
