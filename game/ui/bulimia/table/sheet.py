"""The gossip sheet, and the last edition."""

from collections.abc import Sequence

from htpy import (
    Element,
    Node,
    article,
    blockquote,
    cite,
    div,
    h2,
    h3,
    h4,
    header,
    li,
    p,
    section,
    span,
    strong,
    ul,
)

from game.bulimia.state import State
from game.ui.bulimia.editions.edition import Edition
from game.ui.bulimia.press.gazette import Gazette
from game.ui.bulimia.press.sheet import Quote, Sheet
from game.ui.toolkit.widgets import picture, player_name

AWARD_PICTURES = {
    "nemesis": "crown",
    "turncoat": "dagger",
    "escape": "clover",
    "saint": "handshake",
    "pen": "newspaper",
}


def _columns(edition: Edition, gazette: Gazette, issue: Sheet, heading: Element = h4) -> Node:
    def column(name: str, items: list[Node]) -> Node:
        return (
            bool(items) and section(id=name)[heading[gazette.heading(name)], ul(".column")[items]]
        )

    def quote(letter: Quote) -> Node:
        emblem = "envelope" if letter.author is None else edition.portrait(letter.author)
        postscript = letter.postscript and p(".postscript")[letter.postscript, " —Ed."]
        text = blockquote[p(dir="auto")[letter.text], cite[letter.byline], postscript]
        return li[picture(emblem), text]

    pacts: list[Node] = [
        li(class_="broken" if pact.breakers else "kept")[
            picture("dagger" if pact.breakers else "handshake"), p[text]
        ]
        for pact, text in issue.pacts
    ]
    farewells: list[Node] = [
        li[picture(edition.portrait(s)), p[text]] for s, text in issue.obituaries
    ]
    return [
        column("pacts", pacts),
        column("letters", list(map(quote, issue.letters))),
        column("heckles", list(map(quote, issue.heckles))),
        column("obituaries", farewells),
    ]


def sheet(edition: Edition, gazette: Gazette, issue: Sheet, standings: Node) -> Node:
    return article(".sheet")[
        header[h2[issue.masthead], p[issue.dateline]],
        div(".lead")[h3[issue.lead.headline], p(".standfirst")[issue.lead.standfirst]],
        _columns(edition, gazette, issue),
        bool(standings) and section[h4["Standings"], standings],
        div(".briefs")[(p[strong[it.headline], " ", it.standfirst] for it in issue.briefs)],
    ]


def last_edition(edition: Edition, state: State, names: Sequence[str]) -> Node:
    gazette = edition.gazette(names)
    inquests, awards = gazette.last_edition(state)
    return section(".sheet")[
        header[h2["The last edition"]],
        _columns(edition, gazette, gazette.sheets(state)[-1], h3),
        h3[gazette.heading("inquests")],
        ul(".column")[(li[picture(edition.portrait(it.seat)), p[it.text]] for it in inquests)],
        h3[gazette.heading("awards")],
        ul(".column")[
            (
                li[
                    picture(AWARD_PICTURES.get(award.kind, "rosette")),
                    p[strong[award.title, ": ", player_name(names[award.seat])], span[award.text]],
                ]
                for award in awards
            )
        ],
    ]
