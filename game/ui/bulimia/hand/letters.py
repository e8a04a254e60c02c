"""Writing a letter: from a hand, or as a player who is out."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace

from htpy import Node, blockquote, button, div, p, textarea

from game.bulimia.stock_lines import suggestions
from game.bulimia.talk.moves import Heckle, SendLetter, Words
from game.core.text import plain
from game.play.scheduler import Action
from game.play.seat import Request
from game.ui.bulimia.hand.seated import CardSeat, Seated
from game.ui.toolkit.messages import entry, tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.screen import Ui
from game.ui.toolkit.widgets import action, choices, dialog_title

TYPED_LENGTH = 160
BYLINES = (("signed", "With my name"), ("anonymous", "No name"))


class WritingDialog(Seated):
    dialog = True

    def __init__(self, ui: Ui, seat: CardSeat) -> None:
        super().__init__(ui, seat)
        self.suggestions = suggestions(self.own.view)

    @abstractmethod
    def _send(self, words: Words) -> None: ...

    def write(self, text: str) -> None:
        self.keep(replace(self.draft, text=text[: TYPED_LENGTH * 2]))

    def send_suggestion(self, index: int) -> None:
        self._send(self.suggestions[index])

    def send_own(self) -> None:
        self._send(plain(self.draft.text))

    def _quote(self, words: Words) -> str:
        return self.edition.phrasebook(self.names).quote(words)

    def _form(self) -> Node:
        return _form(map(self._quote, self.suggestions), self.draft.text)


class HeckleDialog(WritingDialog):
    def _send(self, words: Words) -> None:
        self.seat.send(Heckle(self.own.view.seat, words))
        self.seat.draft.keep(None)
        self.ui.say("Sent. It will be in the next news." if self.own.view.actors else "Printed.")
        self.ui.bring_into_view("letters")

    def before_paint(self) -> None:
        if not (self.seat.update.private and self.own.may_heckle):
            self.back()

    def view(self) -> Node:
        return [
            dialog_title(f"Write a letter as {isolated(self.names[self.own.view.seat])}"),
            self._form(),
        ]


class LetterDialog(WritingDialog):
    """The dialog for a letter from a hand.

    The draft keeps the text and byline, so that a letter taken back is there to edit.
    """

    def _send(self, words: Words) -> None:
        self.seat.send(SendLetter(self.own.view.seat, words, self.draft.signed))
        self.back()
        self.ui.say("Sent.")

    def set_byline(self, byline: str) -> None:
        self.keep(replace(self.draft, signed=byline == "signed"))

    def withdraw(self) -> None:
        letter = self.own.view.letter
        assert letter
        text = letter.words if isinstance(letter.words, str) else self.draft.text
        self.keep(replace(self.draft, text=text, signed=letter.signed))
        self.seat.send(Request.TAKE_BACK)

    def view(self) -> Node:
        title = dialog_title("A letter for everyone to read")
        if letter := self.own.view.letter:
            return [title, _sent(self._quote(letter.words), letter.signed)]
        byline = "signed" if self.draft.signed else "anonymous"
        return [title, choices("Who wrote it", BYLINES, byline, "set_byline"), self._form()]


class UnsentDialog(Seated):
    """Asks, at Done, what is to become of a letter that was typed and not sent."""

    dialog = True

    def __init__(self, ui: Ui, seat: CardSeat, play: Action) -> None:
        super().__init__(ui, seat)
        self._play = play

    def send_and_done(self) -> None:
        view = self.own.view
        self.seat.send(SendLetter(view.seat, self.draft.unsent_letter(view), self.draft.signed))
        self.done()

    def done(self) -> None:
        self.back()
        self._play()

    def view(self) -> Node:
        send = f"Done, and send it {_byline(self.draft.signed)}"
        return [
            dialog_title("Your letter is not sent"),
            blockquote(dir="auto")[self.draft.unsent_letter(self.own.view)],
            div(".menu")[
                action(send, "pen", tap("send_and_done"), main=True),
                action("Done, with no letter", "lock", tap("done")),
                action("Back to my hand", "back", tap("back")),  # where Done was
            ],
        ]


def _form(suggested: Iterable[str], text: str) -> Node:
    return [
        div(".menu")[
            (button(".suggestion", tap("send_suggestion", n))[it] for n, it in enumerate(suggested))
        ],
        textarea(
            ".field",
            entry("write"),
            rows=2,
            maxlength=TYPED_LENGTH,
            dir="auto",
            placeholder="Or in your own words",
            aria_label="Your own words",
        )[text],
        action("Send my words", "pen", tap("send_own", when=plain(text)), main=True),
    ]


def _byline(signed: bool) -> str:
    return "with your name" if signed else "with no name"


def _sent(text: str, signed: bool) -> Node:
    return [
        blockquote(dir="auto")[text],
        p[f"It will be in the news after this turn, {_byline(signed)}."],
        action("Take it back", "undo", tap("withdraw")),
    ]
