"""A turn's news, as it is printed under the board."""

from htpy import Node, article, blockquote, cite, h2, li, p, ul

from game.ui.bulimia.editions.edition import Edition
from game.ui.bulimia.news.turn_news import PrintedLetter, TurnNews
from game.ui.toolkit.widgets import picture


def news_view(edition: Edition, news: TurnNews) -> Node:
    broken = [li[picture("dagger"), p[it]] for it in news.broken_promises]
    letters = [_letter(edition, it) for it in news.letters]
    return (
        bool(news.headline or broken or letters)
        and article(".turn-news", aria_label="News")[
            news.headline and [h2[news.headline], p(".joke")[news.joke]],
            bool(broken or letters) and ul("#letters")[broken, letters],
        ]
    )


def _letter(edition: Edition, letter: PrintedLetter) -> Node:
    return li[
        picture("envelope" if letter.author is None else edition.portrait(letter.author)),
        blockquote[
            p(dir="auto")[letter.text],
            cite[letter.byline],
            letter.postscript and p(".joke")[letter.postscript],
        ],
    ]
