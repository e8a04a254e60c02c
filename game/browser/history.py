"""Makes the browser's Back go up one screen, and keeps hands out of the browser's snapshots.

WebKit takes a snapshot of a history entry as it is left, and shows it during an edge swipe. So
every screen past Home shares one entry: after Back, the page goes forward to it again once the hand
has closed. The entry is pushed only during a gesture, since browsers skip any other.
"""

from pyscript import window

from game.browser.dom import after_paint, navigator

INSIDE = 1  # the state of the entry past Home, which survives a reload


class History:
    def __init__(self) -> None:
        window.history.scrollRestoration = "manual"  # the painter decides where a screen opens
        self._inside = bool(window.history.state)
        self._wanted = False
        self._came_back = False
        self._travelling = False

    def set_past_home(self, past_home: bool) -> None:
        """Move to the history entry for Home, or to the one for every other screen.

        Call this before painting, so that a push takes its snapshot of the screen that was tapped.
        """
        self._wanted = past_home
        came_back, self._came_back = self._came_back, False
        if self._travelling or past_home == self._inside:
            return
        if self._inside or came_back:
            self._travelling = True
            after_paint(window.history.back if self._inside else window.history.forward)
        elif navigator.userActivation.isActive:
            window.history.pushState(INSIDE, "")
            self._inside = True

    def arrived(self) -> bool:
        """Handle a popstate event. Returns whether the player went back."""
        ours, self._travelling = self._travelling, False
        went_back = not ours and self._inside and self._wanted
        self._inside = bool(window.history.state)
        self._came_back = went_back
        if not went_back:
            self.set_past_home(self._wanted)
        return went_back

    def drop_query(self) -> None:
        """Remove the address's query, so that a reload does not undo a later change in Settings."""
        address = window.location.pathname + window.location.hash
        window.history.replaceState(INSIDE if self._inside else None, "", address)

    def take_fragment(self, running: bool = False) -> str:
        """The address's fragment, which is then cleared, so that a reload stays where it is."""
        fragment: str = window.location.hash
        if fragment:
            self._inside |= running  # a link opened in a running page has made an entry for it
            # An invitation's page is the same app, under a name that is never cached.
            address = window.location.pathname.removesuffix("join.html") + window.location.search
            window.history.replaceState(INSIDE if self._inside else None, "", address)
        return fragment
