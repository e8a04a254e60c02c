"""Writing a line: to the press from a private screen, or as a heckle from the standings."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace

from htpy import Node, blockquote, button, div, p, textarea

from game.bulimia.stock_lines import suggestions
from game.bulimia.talk.moves import Heckle, Press, Words
from game.core.text import plain
from game.play.scheduler import Action
from game.play.seat import Request
from game.ui.bulimia.hand.seated import CardSeat, Seated
from game.ui.toolkit.messages import entry, tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.screen import Ui
from game.ui.toolkit.widgets import action, choices, dialog_title

LINE_LENGTH = 160
BYLINES = (("signed", "With my name"), ("anonymous", "No name"))


class WritingDialog(Seated):
    dialog = True

    def __init__(self, ui: Ui, seat: CardSeat) -> None:
        super().__init__(ui, seat)
        self.suggestions = suggestions(self.choices.view)

    @abstractmethod
    def _send(self, words: Words) -> None: ...

    def write(self, text: str) -> None:
        self.keep(replace(self.draft, text=text[: LINE_LENGTH * 2]))

    def send_suggestion(self, index: int) -> None:
        self._send(self.suggestions[index])

    def send_own(self) -> None:
        self._send(plain(self.draft.text))

    def _form(self) -> Node:
        return _form(map(self.gazette.quote, self.suggestions), self.draft.text)


class HeckleDialog(WritingDialog):
    def _send(self, words: Words) -> None:
        self.seat.send(Heckle(self.choices.view.seat, words))
        self.seat.draft.keep(None)
        self.ui.say(
            "Sent. It will be in the next news." if self.choices.view.actors else "Printed."
        )
        self.ui.bring_into_view("heckles")

    def before_paint(self) -> None:
        if not (self.seat.update.private and self.choices.may_heckle):
            self.back()

    def view(self) -> Node:
        return [
            dialog_title(f"Write a letter as {isolated(self.names[self.choices.view.seat])}"),
            self._form(),
        ]


class PressDialog(WritingDialog):
    """The dialog for a line of press.

    The draft keeps the text and byline, so that a line taken back is there to edit.
    """

    def _send(self, words: Words) -> None:
        self.seat.send(Press(self.choices.view.seat, words, self.draft.signed))
        self.back()
        self.ui.say("Sent.")

    def set_byline(self, byline: str) -> None:
        self.keep(replace(self.draft, signed=byline == "signed"))

    def withdraw(self) -> None:
        press = self.choices.view.press
        assert press
        text = press.words if isinstance(press.words, str) else self.draft.text
        self.keep(replace(self.draft, text=text, signed=press.signed))
        self.seat.send(Request.TAKE_BACK)

    def view(self) -> Node:
        title = dialog_title("Write a letter")
        if press := self.choices.view.press:
            return [title, _sent(self.gazette.quote(press.words), press.signed)]
        byline = "signed" if self.draft.signed else "anonymous"
        return [title, choices("Who wrote it", BYLINES, byline, "set_byline"), self._form()]


class UnsentDialog(Seated):
    """Asks, at Done, what is to become of a line that was typed and not sent."""

    dialog = True

    def __init__(self, ui: Ui, seat: CardSeat, seal: Action) -> None:
        super().__init__(ui, seat)
        self._seal = seal

    def send_and_seal(self) -> None:
        view = self.choices.view
        self.seat.send(Press(view.seat, self.draft.unsent_line(view), self.draft.signed))
        self.seal()

    def seal(self) -> None:
        self.back()
        self._seal()

    def view(self) -> Node:
        send = f"Done, and send it {_byline(self.draft.signed)}"
        return [
            dialog_title("Your letter is not sent"),
            blockquote(dir="auto")[self.draft.unsent_line(self.choices.view)],
            div(".menu")[
                action(send, "pen", tap("send_and_seal"), main=True),
                action("Done, with no letter", "lock", tap("seal")),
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
            maxlength=LINE_LENGTH,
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
