"""The card table, which everyone may see: the cover, the reveal, and the news between turns."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from htpy import Node, div, p

from game.bulimia.reveal_timing import Beat, beats
from game.bulimia.view import SpectatorView
from game.core.seating import SeatChanged
from game.play.scheduler import Timer
from game.play.seat import Players, Request, Seats
from game.ui.bulimia import words
from game.ui.bulimia.board import Lane, board_view, crowned, lanes_of
from game.ui.bulimia.editions.chosen import InEdition
from game.ui.bulimia.hand.letters import HeckleDialog
from game.ui.bulimia.hand.screen import Hand, HandExits
from game.ui.bulimia.hand.seated import CardSeat
from game.ui.bulimia.news.awards import Award, awards
from game.ui.bulimia.news.bot_talk import Reaction, reactions
from game.ui.bulimia.news.printer import Phrasebook
from game.ui.bulimia.news.turn_news import TurnNews, latest_news
from game.ui.bulimia.table import reveal as reveal_views
from game.ui.bulimia.table import view as views
from game.ui.bulimia.table.ceremony import ceremony_view
from game.ui.bulimia.table.news import news_view
from game.ui.bulimia.table.pile import PileDialog
from game.ui.bulimia.top_bar import turn_bar
from game.ui.table.log import Chapter
from game.ui.table.screen import Exits, Table
from game.ui.table.view import jump_button
from game.ui.toolkit.messages import tap
from game.ui.toolkit.names import in_sentences
from game.ui.toolkit.phrases import seat_changed, signed
from game.ui.toolkit.screen import Ui
from game.ui.toolkit.widgets import action, dock, tip

COVER_MS = 600  # before a cover can be lifted: longer than any double tap
LESSON = "Each turn, secretly give everyone one card. End nearest 120 to win."
GATE = "Everyone is done. Come and look!"

latest_beats = lru_cache(1)(beats)


class CardTable(InEdition, Table[CardSeat]):
    key_lists = ("card table", "any table")

    def __init__(self, ui: Ui, seats: Seats[CardSeat], exits: Exits) -> None:
        super().__init__(ui, seats, exits)
        self.avatars = self._players.avatars
        self._moves_told = len(seats.shared.update.events)
        self._beat_told = 0, -1  # a turn, and a beat of its reveal
        self._introduced: object = None  # the scene that has been announced
        self._armed = False

    @property
    def scene(self) -> str:
        if self._public.actors:
            return f"cover-{next(iter(self._waiting), None)}"
        if not self.seats.shared.update.unwatched:
            return "news"
        return "gate" if self.seats.reveal.beat is None else "reveal"

    @property
    def _public(self) -> SpectatorView:
        return self.seats.shared.update.public

    @property
    def _players(self) -> Players:
        """The players. Until the next deal, they have the names of those who played last turn."""
        update = self.seats.shared.update
        if update.public.actors:
            return update.players
        return update.players._replace(
            names=words.names_by_turn(update.events, update.players.names)[-1]
        )

    @property
    def _names(self) -> tuple[str, ...]:
        return in_sentences(self._players.names)

    @property
    def _book(self) -> Phrasebook:
        return self.edition.phrasebook(self._players.names)

    @property
    def _several_devices(self) -> bool:
        return self.seats.presence().several_devices

    @property
    def _waiting(self) -> tuple[int, ...]:
        """The people at this device who have yet to play."""
        own = ((number, seat.update.private) for number, seat in self.seats.own.items())
        return tuple(number for number, private in own if private and number in private.view.actors)

    @property
    def _is_shared_device(self) -> bool:
        """Whether several people see this device, so that a hand on it needs a cover."""
        if not self._several_devices:
            return self._public.several_people
        return self.seats.presence().shared_screen or len(self.seats.own) > 1

    @property
    def _hecklers(self) -> tuple[int, ...]:
        own = self.seats.own
        return tuple(n for n in own if (private := own[n].update.private) and private.may_heckle)

    # Keeping up with the match.

    def resume(self) -> None:
        self._introduced = None

    def before_paint(self) -> None:
        update = self.seats.shared.update
        for events in update.events[self._moves_told :]:
            self.ui.say(*(seat_changed(it) for it in events if isinstance(it, SeatChanged)))
        self._moves_told = len(update.events)
        if update.unwatched and (beat := self.seats.reveal.beat) is not None:
            self._tell_beats_up_to(beat)
        scene = self.scene, len(self._public.reveals)
        if self.ui.top is self and self._introduced != scene:
            self._introduced, self._armed = scene, False
            self._introduce()
        if self in self.ui.screens:
            super().before_paint()

    def _tell_beats_up_to(self, latest: int) -> None:
        """Speak and sound the beats since the last paint, unless too many have been missed."""
        reveal, (turn, told) = self._public.reveals[-1], self._beat_told
        first = told + 1 if turn == reveal.turn else 0
        self._beat_told = reveal.turn, latest
        if 0 <= latest - first <= len(reveal.piles):
            for beat in self._beats[first : latest + 1]:
                self.ui.say(*self._speech(beat))
            self.ui.cue(self._cue(self._beats[latest]))

    def _introduce(self) -> None:
        """Do what is due as a scene opens: announce it, or open the hand or the result."""
        public, scene = self._public, self.scene
        if scene == "gate":
            self.ui.say(GATE)
        elif scene == "news":
            self.dismiss_tip("hand")
            if public.outcome:
                self.show_result()
            else:
                self.ui.say(self._news.headline)
        elif public.actors:
            needs_no_cover = public.reveals or self._several_devices
            if self._waiting and needs_no_cover and not self._is_shared_device:
                self.show_hand()
            elif self._waiting or self._several_devices:
                self.ui.say(self._call)

    def chapters(self) -> Sequence[Chapter]:
        update = self.seats.shared.update
        book = words.chapters(self.edition, update.events, self._public.turns, update.players.names)
        return book[:-1] if update.unwatched else book

    def timer(self) -> Timer | None:
        waking = not self._armed and (self._waiting or self.scene == "gate")
        return Timer(self.scene, COVER_MS, self._arm, paced=False) if waking else None

    def _arm(self) -> None:
        self._armed = True

    def view(self) -> Node:
        public = self._public
        bar = turn_bar(public.turn if public.actors else public.turn - 1, public.turns)
        if public.actors:
            return self._cover_view(bar)
        if self.scene == "news":
            return self._news_view(bar)
        if (beat := self.seats.reveal.beat) is not None:
            return self._reveal_view(bar, self._beats[beat])
        board = board_view(
            self.edition, crowned(lanes_of(self._players, public.reveals[-1].before))
        )
        button = views.next_button("Show the cards", "reveal", self._armed)
        aside = "Put the phone where everyone can see it."
        return views.table_view("cover", bar, board, views.call_view(GATE, button, aside))

    # The cover, while hands are chosen.

    def show_hand(self, seat: int | None = None) -> None:
        own = self.seats.own[self._waiting[0] if seat is None else seat]
        exits = HandExits(self.show_menu, None if self._is_shared_device else self.back)
        self.ui.open(Hand(self.ui, own, exits))

    def heckle(self, seat: int) -> None:
        self.ui.open(HeckleDialog(self.ui, self.seats.own[seat]))

    @property
    def _choosing(self) -> list[int]:
        """The people who have yet to play. A play made here counts while it is on its way."""
        people = (seat for seat in self._public.actors if not self._players.bots[seat])
        return [seat for seat in people if seat in self._waiting or seat not in self.seats.own]

    @property
    def _call(self) -> str:
        """Who should take the phone, or whom the game is waiting for."""
        if self._waiting and self._is_shared_device:
            return f"Pass the phone to {self._names[self._waiting[0]]}"
        if self._waiting:
            return "Your cards are dealt"
        if self._choosing:
            return views.waiting_for(self._choosing, self._players.names)
        return self.edition.conferring

    def _cover_lane(self, seat: int, lane: Lane) -> Lane:
        if seat in self._waiting:
            opens = "show_hand" if self._armed and seat != self._waiting[0] else ""
            return lane._replace(lit=seat == self._waiting[0], on_tap=opens)
        if seat in self._choosing:
            return lane._replace(note="away" if seat in self.seats.presence().away else "…")
        is_done = lane.is_person and lane.lady.alive
        return lane._replace(marks=(*lane.marks, "done")) if is_done else lane

    def _cover_view(self, bar: Node) -> Node:
        lanes = crowned(lanes_of(self._players, self._public.ladies))
        board = board_view(self.edition, [self._cover_lane(*it) for it in enumerate(lanes)])
        buttons: Node = None
        if self._waiting:
            buttons = views.next_button("Show my hand", "show_hand", self._armed)
        elif self._several_devices and not self.seats.presence().shared_screen:
            letter = views.heckle_buttons(self._hecklers[:1], self._players.names)
            buttons = [letter, self.exits.nudge_button()]
        aside = "Someone else? Tap your name." if len(self._waiting) > 1 else ""
        aside = aside if self._public.reveals else LESSON
        return views.table_view("cover", bar, board, views.call_view(self._call, buttons, aside))

    # The reveal.

    def reveal(self) -> None:
        self.seats.reveal.begin()

    def skip(self) -> None:
        self.seats.shared.send(Request.WATCHED)

    def turn_over(self) -> None:
        if seat := self._seat_that_may_turn_over:
            seat.send(Request.TURN_OVER)

    @property
    def _seat_that_may_turn_over(self) -> CardSeat | None:
        seats = *self.seats.own.values(), self.seats.shared
        return next((it for it in seats if it.may(Request.TURN_OVER)), None)

    @property
    def _beats(self) -> list[Beat]:
        return latest_beats(self._public, self._players.bots)

    @property
    def _awards(self) -> tuple[Award, ...]:
        return awards(self._book, self._public.reveals)

    def _reaction(self, beat: Beat) -> Reaction | None:
        said = reactions(self._book, self._public, self._players.bots)
        return said.get(beat.pile.seat) if beat.stage == "card" else None

    def _speech(self, beat: Beat) -> Iterator[str]:
        if beat.stage == "verdict":
            yield words.verdict(self.edition, self._public, self._names)
        elif beat.stage == "award":
            award = self._awards[beat.award]
            yield f"{award.title}: {award.reason}"
        yield from reveal_views.speech(self.edition, self._public.reveals[-1], beat, self._names)
        if reaction := self._reaction(beat):
            yield f"{self._names[reaction.seat]}: {reaction.words}"

    def _cue(self, beat: Beat) -> str:
        if beat.stage == "verdict":
            return "win" if (outcome := self._public.outcome) and outcome.winners else "dud"
        return "coin" if beat.stage == "award" else reveal_views.cue(beat)

    def _reveal_view(self, bar: Node, beat: Beat) -> Node:
        edition, public, reveal = self.edition, self._public, self._public.reveals[-1]
        lanes = lanes_of(self._players, beat.ladies, reveal.before)
        if beat.stage in ("verdict", "award"):
            lanes, count = crowned(lanes), beat.award + (beat.stage == "award")
            given = self._awards[:count] if public.outcome else None
            shown = ceremony_view(edition, words.verdict(edition, public, self._names), given)
        else:
            lanes[beat.pile.seat] = lanes[beat.pile.seat]._replace(lit=True)
            shown = reveal_views.beat_view(edition, reveal, beat, self._names, self._reaction(beat))
        can_turn = beat.stage == "held" and self._seat_that_may_turn_over is not None
        buttons = views.reveal_buttons(self.seats.shared.may(Request.WATCHED), can_turn)
        return views.table_view(f"at-{beat.stage}", bar, board_view(edition, lanes), shown, buttons)

    # The news, between turns.

    def show_pile(self, seat: int) -> None:
        self.dismiss_tip("plotting")
        self.ui.open(PileDialog(self.ui, self._players, self._public.reveals[-1], seat))

    def deal(self) -> None:
        self.seats.shared.send(Request.GO_ON)

    def ready(self) -> None:
        for seat in self.seats.own.values():
            if seat.may(Request.READY):
                seat.send(Request.READY)

    @property
    def _news(self) -> TurnNews:
        return latest_news(self._book, self._public)

    def _news_view(self, bar: Node) -> Node:
        shared, reveal = self.seats.shared, self._public.reveals[-1]
        lanes = crowned(lanes_of(self._players, reveal.after, reveal.before))
        for pile in reveal.piles:
            change = signed(pile.after.weight - pile.before)
            lanes[pile.seat] = lanes[pile.seat]._replace(note=change, on_tap="show_pile")
        teaches = self.tip_is_due("plotting") and not self.seats.presence().shared_screen
        playing_out = shared.update.playing_out
        return [
            bar,
            div(".page.board-page")[
                board_view(self.edition, lanes),
                div(".stack")[
                    teaches and tip("plotting", "Tap a player to see who sent what."),
                    news_view(self.edition, self._news),
                    views.heckle_buttons(self._hecklers, shared.update.players.names),
                ],
            ],
            dock(
                (shared.may(Request.PLAY_OUT) or playing_out) and jump_button(playing_out),
                self._deal_buttons(),
            ),
        ]

    def _deal_buttons(self) -> Node:
        public, shared = self._public, self.seats.shared
        can_deal, not_ready = shared.may(Request.GO_ON), shared.update.not_ready
        if not not_ready:
            label = (
                "Start an extra turn" if public.turn > public.turns else f"Start turn {public.turn}"
            )
            return can_deal and views.next_button(label, "deal")
        waiting = views.waiting_for(not_ready, shared.update.players.names)
        return [
            can_deal and action("Start now", None, tap("deal")),
            views.next_button("Ready", "ready")
            if any(seat.may(Request.READY) for seat in self.seats.own.values())
            else p(".dock-note", role="status")[waiting],
        ]
