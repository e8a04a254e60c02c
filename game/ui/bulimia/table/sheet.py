"""The news: a turn's front page, its whole sheet, and the last edition."""

from collections.abc import Sequence

from htpy import (
    Element,
    Node,
    article,
    blockquote,
    button,
    cite,
    div,
    h2,
    h3,
    h4,
    header,
    li,
    p,
    section,
    strong,
    ul,
)

from game.bulimia.reveal_timing import AWARDS, Bots
from game.bulimia.state import State
from game.ui.bulimia.editions.edition import Edition
from game.ui.bulimia.press.gazette import Gazette
from game.ui.bulimia.press.sheet import Quote, Sheet, front_page
from game.ui.bulimia.table.ceremony import award_view
from game.ui.toolkit.messages import tap
from game.ui.toolkit.widgets import picture


def short_sheet(
    edition: Edition, gazette: Gazette, issue: Sheet, standings: Node, bots: Bots
) -> Node:
    """The front page, with a button that opens the whole sheet."""
    front = front_page(issue, bots)
    more = issue.items - front.items
    unfold = button(".button", tap("show_sheets"))[f"All the news ({more} more)"]
    return sheet(edition, gazette, front, standings, more > 0 and unfold)


def sheet(
    edition: Edition, gazette: Gazette, issue: Sheet, standings: Node, footer: Node = None
) -> Node:
    lead = issue.lead
    briefs = (p[strong[it.fact], " ", it.joke] for it in issue.briefs)
    return article(".sheet")[
        header[h2[issue.masthead], p[issue.dateline]],
        bool(standings) and section(".ranking")[standings],
        div(".stories")[
            div(".lead")[
                h3[lead.fact], p(".standfirst")[strong[lead.headline], " ", lead.standfirst]
            ],
            _columns(edition, gazette, issue),
            bool(issue.briefs) and section[h4[gazette.heading("briefs")], div(".briefs")[briefs]],
            footer,
        ],
    ]


def last_words(edition: Edition, state: State, names: Sequence[str], bots: Bots) -> Node:
    """For the result: the ceremony's awards, and the people's letters of the last turn."""
    gazette = edition.gazette(names)
    front = front_page(gazette.sheets(state)[-1], bots)._replace(pacts=())
    awards = gazette.awards(state)[:AWARDS]
    return section("#last-words.sheet")[
        header[h2[gazette.heading("awards")]],
        ul(".awards")[(award_view(edition, names, it) for it in awards)],
        _columns(edition, gazette, front, h3),
        button(".button", tap("show_story"))["The whole story"],
    ]


def last_edition(edition: Edition, state: State, names: Sequence[str]) -> Node:
    gazette = edition.gazette(names)
    inquests, awards = gazette.last_edition(state)
    return section(".sheet")[
        header[h2["The last news"]],
        _columns(edition, gazette, gazette.sheets(state)[-1], h3),
        h3[gazette.heading("inquests")],
        ul(".column")[
            (
                li[picture(edition.portrait(it.seat)), p[strong[it.fact], " ", it.text]]
                for it in inquests
            )
        ],
        h3[gazette.heading("awards")],
        ul(".awards")[(award_view(edition, names, it) for it in awards)],
    ]


def _columns(edition: Edition, gazette: Gazette, issue: Sheet, heading: Element = h4) -> Node:
    def column(name: str, items: list[Node]) -> Node:
        return (
            bool(items) and section(id=name)[heading[gazette.heading(name)], ul(".column")[items]]
        )

    def quote(letter: Quote) -> Node:
        emblem = "envelope" if letter.author is None else edition.portrait(letter.author)
        postscript = letter.postscript and p(".postscript")[letter.postscript]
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
