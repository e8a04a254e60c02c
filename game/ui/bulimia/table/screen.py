"""The card table, which everyone may see: covers, the reveal, and the pause between turns."""

from collections.abc import Sequence
from dataclasses import replace

from htpy import Node, div

from game.bulimia.pile import Fate
from game.bulimia.view import Board
from game.core.rules import HandOver
from game.play.scheduler import Timer
from game.play.seat import Company, Players, Request, Seats
from game.ui.bulimia import words
from game.ui.bulimia.editions.edition import InEdition
from game.ui.bulimia.hand.screen import Hand, HandExits
from game.ui.bulimia.hand.seated import CardSeat
from game.ui.bulimia.hand.writing import HeckleDialog
from game.ui.bulimia.table import view as views
from game.ui.bulimia.table.back_issues import BackIssues
from game.ui.bulimia.table.cover import Cover, call, cover_view
from game.ui.bulimia.table.latest import latest_script, latest_sheet
from game.ui.bulimia.table.pile_dialog import PileDialog
from game.ui.bulimia.table.progress import RevealProgress, Stage
from game.ui.bulimia.table.script import Beat
from game.ui.bulimia.top_bar import card_bar
from game.ui.table.log import Chapter
from game.ui.table.screen import TABLE_KEYS, Exits, Table
from game.ui.toolkit.phrases import in_sentences, taken_over
from game.ui.toolkit.screen import Ui

COVER_MS = 600  # before a cover can be lifted: longer than any double tap


class CardTable(InEdition, Table[CardSeat]):
    keys = (
        ("N", "Next: lift the cover, reveal, or deal"),
        ("P", "Pause the reveal, and list the pile"),
        ("S", "Skip the reveal"),
        ("G", "The gossip sheet"),
        *TABLE_KEYS,
    )

    def __init__(self, ui: Ui, seats: Seats[CardSeat], exits: Exits) -> None:
        super().__init__(ui, seats, exits)
        self.avatars, self.names = self._players.avatars, in_sentences(self._players.names)
        self.progress: RevealProgress | None = None
        self._moves_told = len(seats.shared.update.events)
        self._introduced: str | None = None  # the scene that has been spoken of
        self._armed = False

    @property
    def _board(self) -> Board:
        return self.seats.shared.update.public

    @property
    def _players(self) -> Players:
        return self.seats.shared.update.players

    @property
    def _waiting(self) -> tuple[int, ...]:
        """The people at this device who have yet to seal."""
        own = ((n, seat.update.private) for n, seat in self.seats.own.items())
        return tuple(n for n, choices in own if choices and n in choices.view.actors)

    @property
    def _passed_round(self) -> bool:
        """Whether a hand on this device needs a cover."""
        if (company := self.seats.company) is None:
            return self._board.several_people
        return company.shared_screen or len(self.seats.own) > 1

    @property
    def _sets_the_pace(self) -> bool:
        return self.seats.company is None or self.seats.company.hosting

    @property
    def _turns_watched(self) -> int:
        return len(self._board.reveals) - bool(self.progress and self.progress.stage != "standings")

    @property
    def scene(self) -> str:
        return self.progress.stage if self.progress else f"cover-{next(iter(self._waiting), None)}"

    # Keeping up with the match.

    def resume(self) -> None:
        self._introduced = None

    def before_paint(self) -> None:
        update, board = self.seats.shared.update, self._board
        for events in update.events[self._moves_told :]:
            self.ui.say(
                *(taken_over(self.names[it.seat]) for it in events if isinstance(it, HandOver))
            )
        self._moves_told = len(update.events)
        company = self.seats.company
        if board.actors:
            self.progress = None
        elif self.progress and self.progress.reveal.turn == board.reveals[-1].turn:
            self.progress = replace(self.progress, reveal=board.reveals[-1])  # with any heckles
        else:
            stage: Stage = "gate" if board.several_people and not company else "piles"
            self.progress = RevealProgress(
                board.reveals[-1], stage if update.unwatched else "standings"
            )
            self._introduced = None  # another turn's scene may have had the same name
        if company and company.hosting:
            company.beat = self.progress.beat if self.progress else 0
        elif company:
            self._keep_step_with(company)
        watched = self.ui.top is self and self.scene == "standings" and self._sets_the_pace
        if watched and self.seats.shared.may(Request.WATCHED):
            self.seats.shared.send(Request.WATCHED)
            self.before_paint()  # the answer may be a later position, from another tab
            return
        if self.ui.top is self and self._introduced != self.scene:
            self._introduced, self._armed = self.scene, False
            self._introduce()
        if self in self.ui.screens:
            super().before_paint()

    def _keep_step_with(self, host: Company) -> None:
        if (progress := self.progress) is None:
            return
        if not self.seats.shared.update.unwatched:
            self.progress = replace(progress, stage="standings")
            return
        piles = len(progress.reveal.piles)
        beat = min(max(host.beat, 0), RevealProgress.at_end_of(progress.reveal, piles - 1).beat)
        if 0 < beat - progress.beat <= piles + 1:
            for to_come in reversed(range(beat - progress.beat)):
                self._advance(quietly=to_come > 0)
        else:  # too much has been missed to tell
            self.progress = replace(progress, beat=beat)

    def _introduce(self) -> None:
        progress, board = self.progress, self._board
        if progress is None:
            company = self.seats.company
            if self._waiting and not self._passed_round and (board.reveals or company):
                self.show_hand()
            elif self._waiting or company:
                self.ui.say(call(self._cover))
        elif progress.stage == "gate":
            self.ui.say("Every hand is sealed. Put the phone where everyone can see it.")
        elif progress.stage == "standings":
            self.dismiss_hint("hand")
            if board.outcome:
                self.show_result()
            else:
                self.ui.say(words.state_of_play(self.edition, board, self.names))
        elif progress.beat == 0:
            self._tell(progress)

    def chapters(self) -> Sequence[Chapter]:
        events = self.seats.shared.update.events
        return words.chapters(self.edition, events, self._board.turns, self.names)[
            : self._turns_watched + 1
        ]

    # Between the reveals.

    def show_hand(self, seat: int | None = None) -> None:
        own = self.seats.own[self._waiting[0] if seat is None else seat]
        exits = HandExits(
            self.show_menu, self.show_sheets, None if self._passed_round else self.back
        )
        self.ui.open(Hand(self.ui, own, exits, apart=self.seats.company is not None))

    def show_sheets(self) -> None:
        self.ui.hide_secrets()  # it gets passed round, like the log
        self.ui.open(BackIssues(self.ui, self._players, self._board, self._turns_watched))

    def deal(self) -> None:
        self.seats.shared.send(Request.GO_ON)

    def heckle(self, seat: int) -> None:
        self.ui.open(HeckleDialog(self.ui, self.seats.own[seat]))

    # The reveal.

    @property
    def _beat(self) -> Beat:
        assert self.progress
        return latest_script(self.edition, self._players, self._board)[self.progress.beat]

    def timer(self) -> Timer | None:
        progress = self.progress
        if progress and progress.stage == "piles" and self._sets_the_pace:
            return Timer(progress.beat, self._beat.milliseconds, self._advance)
        waking = not self._armed and (progress.stage == "gate" if progress else bool(self._waiting))
        return Timer(self.scene, COVER_MS, self._arm, paced=False) if waking else None

    def _arm(self) -> None:
        self._armed = True

    def reveal(self) -> None:
        self._advance()

    def skip(self) -> None:
        assert self.progress
        self.progress = replace(self.progress, stage="standings")

    def show_pile(self, seat: int | None = None) -> None:
        assert self.progress
        moment, seats = self.progress, [pile.seat for pile in self.progress.reveal.piles]
        if seat is not None:
            moment = RevealProgress.at_end_of(moment.reveal, seats.index(seat))
        self.ui.open(PileDialog(self.ui, self._players, moment))

    def _advance(self, quietly: bool = False) -> None:
        assert self.progress
        self.progress = progress = self.progress.next()
        if progress.stage == "piles" and progress.beat:
            self._tell(progress)
            if progress.effect and (progress.is_fatal or not quietly):
                self.ui.cue(_cue(progress))

    def _tell(self, progress: RevealProgress) -> None:
        """A pile is spoken whole, as cards land faster than a screen reader talks."""
        edition, pile, names = self.edition, progress.pile, self.names
        if not progress.cards_shown:
            self.ui.say(words.pile_opening(edition, pile, names))
        elif progress.pile_is_done:
            for card in range(len(pile.effects)):
                self.ui.say(words.effect_sentence(edition, pile, card, names))
                if (kept := progress.kept_her_word(card)) is not None:
                    self.ui.say(f"{words.PACT_VERDICTS[kept]}.")
            self.ui.say(words.pile_ending(edition, pile, names))
            if reaction := self._beat.reaction:
                self.ui.say(f"{names[reaction.seat]}: {reaction.words}")

    # What is on show.

    @property
    def _cover(self) -> Cover:
        edition, players, board = self.edition, self._players, self._board
        sheet = latest_sheet(edition, players, board) if board.reveals else None
        waiting, company, teaching = self._waiting, self.seats.company, self.hint_is_due("hand")
        cover = Cover(edition, players, board, waiting, self._armed, teaching, sheet)
        if company is None:
            return cover
        own = self.seats.own  # her seal counts here, even while it is on its way
        choosing = (n for n in board.actors if n in waiting or n not in own or players.bots[n])
        board = replace(board, actors=tuple(choosing), several_people=True)
        return cover._replace(board=board, away=company.missing)

    @property
    def _pause(self) -> views.Pause:
        shared, own = self.seats.shared, self.seats.own
        return views.Pause(
            self.edition,
            self._players,
            self._board,
            latest_sheet(self.edition, self._players, self._board),
            hecklers=tuple(n for n in own if (it := own[n].update.private) and it.may_heckle),
            hint=self.hint_is_due("plotting"),
            can_deal=shared.may(Request.GO_ON),
            can_jump=shared.may(Request.PLAY_OUT),
            playing_out=shared.update.playing_out,
            deals=self._sets_the_pace,
        )

    def view(self) -> Node:
        progress, board = self.progress, self._board
        title = words.turn_title(progress.reveal.turn if progress else board.turn, board.turns)
        bar = card_bar(title, self._turns_watched > 0)
        if progress is None and (self._waiting or self.seats.company):
            return div(".table.two-sided.passing")[bar, cover_view(self._cover)]
        if progress is None:
            return div(".table")[bar, views.conferring_view(self.edition)]
        if progress.stage == "gate":
            return div(".table")[bar, views.gate_view(self._armed)]
        if progress.stage == "piles":
            names, paces = self._players.names, self._sets_the_pace
            shown = views.reveal_view(self.edition, names, progress, self._beat, paces)
            return div(".table.two-sided.reveal")[bar, shown]
        return [bar, views.pause_view(self._pause)]


def _cue(progress: RevealProgress) -> str:
    if progress.is_fatal:
        return "blast" if progress.lady.fate is Fate.EXPLODED else "farewell"
    change = progress.effect.change if progress.effect else 0
    return "rise" if change > 0 else "fall" if change < 0 else "dud"
