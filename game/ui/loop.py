"""The loop that every tap goes round: message, method, view, paint."""

from collections.abc import Iterable
from functools import partial
from random import Random

from game.core.record import Record
from game.party.services import Casting
from game.play.scheduler import Action, Actor, Scheduler
from game.saves.storage import LAYOUT_KEY
from game.ui.app import App
from game.ui.games import screens_of, switch_on_locks
from game.ui.navigator import Navigator
from game.ui.read_ahead import ReadAhead
from game.ui.screens import launch
from game.ui.screens.home import Home
from game.ui.toolkit.frame import Extras, Layer, frame, scene_of
from game.ui.toolkit.messages import Offers, deliver, draw
from game.ui.toolkit.names import unmarked, with_names_kept
from game.ui.toolkit.platform import Frame, Platform
from game.ui.toolkit.preferences import SHORTCUTS, SOUND, THEME, pace_of
from game.ui.toolkit.taps import Shown, Tap, TapGuard, TapKind

TOO_FAST = "That button has just changed. Stop for a moment, and then tap it."
LOOP_MESSAGES = ("show_keys", "export_everything", "make_room")  # any screen may offer these


class Loop:
    def __init__(self, platform: Platform, chance_rng: Random, bot_rng: Random) -> None:
        self.app = App(platform, self.run, chance_rng, bot_rng, self._casting)
        self.navigator = self.app.navigation = Navigator(self.app)
        self.ui = self.app.ui
        self.ui.screens.append(Home(self.app))
        self.offered: Offers = {}  # the messages of the controls that may be used now
        self._scheduler = Scheduler(platform, self.run)
        self._read_ahead = ReadAhead(self.app)
        self._page: Layer | None = None
        self._taps = TapGuard()
        self._bookmark = self.app.saves.bookmark()
        self._visible = True
        self._lock_notices: list[str] = []  # held back, or an early tap would clear them

    def _casting(self, game: str) -> Casting:
        return screens_of(game).setup(self.app)

    # What the platform tells the app.

    def lock(self, query: str) -> bool:
        """Switch on the locks that the address names, before `start`.

        Returns whether any was stored.
        """
        return switch_on_locks(query, self.ui.settings, self._lock_notices.append)

    def start(self, fragment: str = "", early_taps: Iterable[str] = (), name: str = "") -> None:
        """Open on a shared link, or where the player left off.

        What was opened while loading stays on top of that, and Back leads to it.
        `name` is what has been typed on an invitation.
        """
        if fragment.startswith(launch.JOIN_PREFIX):
            self._accept(fragment, early_taps, name)
        else:
            self._open_on(fragment, early_taps)
        for notice in self._lock_notices:
            self.run(partial(self.ui.notify, notice))

    def _open_on(self, fragment: str, early_taps: Iterable[str]) -> None:
        bookmark = self._bookmark

        def arrive() -> None:
            self._read_storage()
            for message in early_taps:  # unpainted, so that the page being read stays put
                self.draw()
                if message in self.offered:
                    self._deliver(message)
            opened = self.ui.screens[1:]
            self.ui.close_all()
            self.navigator.follow_link(fragment, bookmark)
            self.ui.screens += opened

        self.run(arrive)

    def _accept(self, invitation: str, early_taps: Iterable[str], name: str) -> None:
        """Open on an invitation. Home is never painted, or it would take the keyboard away."""

        def arrive() -> None:
            self._read_storage()
            self.navigator.follow_link(invitation)

        self.run(arrive)
        if name:
            self.enter("rename", name)
        for message in early_taps:
            self._send(message)

    def tap(self, tap: Tap) -> None:
        verdict = self._taps.judge(tap, Shown(self.ui.top.tap_context, frozenset(self.offered)))
        if verdict is TapKind.DELIBERATE and tap.message:
            self._send(tap.message)
        elif verdict is TapKind.INSISTENT and not self.ui.notice:
            self.run(partial(self.ui.notify, TOO_FAST))

    def enter(self, message: str, value: str) -> None:
        self._send(message, value)

    def go_back(self) -> None:
        self.run(self.ui.top.back)

    def travel_back(self) -> None:
        """Handle the browser's Back button.

        iOS shows a snapshot of the destination during the swipe, so private screens close first.
        """
        secret = any(screen.private for screen in self.ui.screens)
        self.run(self.ui.hide_secrets if secret else self.ui.top.back)

    def follow_link(self, fragment: str) -> None:
        self.run(partial(self.navigator.follow_link, fragment))

    def set_visible(self, visible: bool) -> None:
        self._visible = visible
        self.navigator.party_screens.set_visible(visible)
        self.run(self.refresh if visible else self.ui.hide_secrets)

    def _read_storage(self) -> None:
        """Read storage for the first time, converting whatever an earlier release left there."""
        storage = self.app.storage
        storage.refresh()
        if storage.key_count and storage.get(LAYOUT_KEY) is None:
            from game.party.migration import migrate

            migrate(self.app.services)
        self.refresh()

    def refresh(self) -> None:
        """Read storage again, since another tab may have saved something."""
        self.app.storage.refresh()
        self.ui.settings.load()
        if self.navigator.party_screens.is_running:
            self.app.party.catch_up()
        self.ui.top.resume()

    def reclaim_bookmark(self) -> None:
        """Store this tab's bookmark again.

        All tabs share one, and a reload should come back to this tab's screen.
        """
        self.app.saves.set_bookmark(self._bookmark)

    @property
    def takes_shortcuts(self) -> bool:
        return self.ui.settings[SHORTCUTS]

    def show_keys(self) -> None:
        from game.ui.screens.keys import Keys

        top = self.ui.top
        self.ui.close(top) if isinstance(top, Keys) else self.ui.open(Keys(self.ui, top.key_lists))

    def export_everything(self) -> None:
        from game.ui.screens.export_everything import export_everything

        export_everything(self.app)

    def make_room(self) -> None:
        from game.ui.screens.room import MakeRoom

        self.ui.open(MakeRoom(self.app))

    # The loop itself.

    @property
    def record(self) -> Record | None:
        """The record of the game that is on show."""
        finished = next(filter(None, (s.record for s in reversed(self.ui.screens))), None)
        match = self.app.party.match if self.navigator.party_screens.shows_match else None
        return finished or (match.record if match else None)

    def run(self, action: Action = lambda: None) -> None:
        """Carry one action out, and paint. An exception opens the recovery screen."""
        ui, notice = self.ui, self.ui.notice
        try:
            with self.app.storage.reading_once():
                action()
                self._settle()
                was_up = ui.notice is notice or ui.notice is (notice and notice.hides)
                if ui.notice and not was_up:
                    ui.say(ui.notice.text)
                self._paint()
        except Exception as error:
            self._recover(error)

    def _recover(self, error: Exception) -> None:
        from game.ui.screens.recovery import Recovery

        ui = self.ui
        ui.platform.report(error)
        ui.speech.clear()  # it may name a secret card
        if not self.navigator.party_screens.handle_error():
            recovery = Recovery(self.app, error, self.record)
            self.navigator.step_out()
            ui.close_all()
            ui.open(recovery)
        self._paint()

    def _send(self, message: str, *value: str) -> None:
        # A control that has left the screen does nothing, however late its tap arrives.
        if message in self.offered:
            self.run(partial(self._deliver, message, *value))

    def _deliver(self, message: str, *value: str) -> None:
        self.ui.settings.load()  # another tab may have changed them, and this one not heard yet
        if self.ui.notice and not self.ui.notice.offer_export and message != "dismiss_notice":
            self.ui.notice = self.ui.notice.hides
        self.ui.top.opener, name = message, message.partition(" ")[0]
        if action := self.offered[message]:
            action()
        else:
            deliver(self if name in LOOP_MESSAGES else self.ui.top, message, *value)

    def _settle(self) -> None:
        """Let the party and then the screens catch up, until none of them opens or closes one."""
        screens, seen = self.ui.screens, None
        while seen != screens:
            seen = list(screens)
            self.navigator.party_screens.before_paint()
            for screen in seen:
                if screen in screens:
                    screen.before_paint()

    def _paint(self) -> None:
        ui, top, party_screens = self.ui, self.ui.top, self.navigator.party_screens
        bookmarks = [party_screens.bookmark, *(s.bookmark for s in ui.screens[::-1])]
        bookmark = next(filter(None, bookmarks), None)
        if bookmark != self._bookmark:
            self._bookmark = bookmark
            self.reclaim_bookmark()
        html = self.draw()
        speech, ui.speech = " ".join(ui.speech), []
        to_show, ui.to_show = ui.to_show, None
        awake = self._visible and (
            party_screens.keeps_awake or any(s.keeps_awake for s in ui.screens)
        )
        ui.platform.paint(
            Frame(
                html=html,
                scene=scene_of(top),
                opener=top.opener,
                speech=unmarked(speech),
                depth=len(ui.screens) - 1,
                theme=ui.settings[THEME],
                awake=awake,
                sound=bool(ui.settings[SOUND]),
                to_show=to_show,
                alert=party_screens.alert,
            )
        )
        self._schedule()

    def _schedule(self) -> None:
        """Run the top screen's timer and job, and the party's unless that screen pauses them."""
        top, party_screens = self.ui.top, self.navigator.party_screens
        actors, paused = party_screens.actors, party_screens.is_paused(self._visible)
        running: list[Actor] = [top, self._read_ahead] if self._visible else []
        running += [] if paused else actors
        everything: list[Actor] = [*self.ui.screens, self._read_ahead, *actors]
        self._scheduler.schedule(everything, running, pace_of(self.ui.settings))

    def draw(self) -> str:
        ui, top, party_screens = self.ui, self.ui.top, self.navigator.party_screens
        under = next(screen for screen in reversed(ui.screens) if not screen.dialog)
        html, offers = draw(top.view)
        layer = Layer(scene_of(top), html)
        if not top.dialog:
            self._page = layer
        elif not self._page or self._page.scene != scene_of(under):
            self._page = Layer(scene_of(under), draw(under.view).html)
        sign = party_screens.sign() if under.shows_sign else None
        extras = Extras(ui.notice, self.app.storage.has_unsaved, sign, party_screens.corner(under))
        dialog = layer if top.dialog else None
        whole = draw(partial(frame, under.skin, pace_of(ui.settings), self._page, dialog, extras))
        self.offered = whole.offers | offers
        return with_names_kept(str(whole.html))
