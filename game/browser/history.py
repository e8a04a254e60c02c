"""One history entry for each open screen, so that the browser's Back goes up one screen."""

from js import window


class History:
    def __init__(self) -> None:
        window.history.scrollRestoration = "manual"  # the painter decides where a screen opens
        self._wanted = 0
        self._travelling = False

    @property
    def _depth(self) -> int:
        """Each entry's state is its depth, which so survives a reload."""
        state = window.history.state
        return state if isinstance(state, int) else 0

    def follow(self, depth: int) -> None:
        self._wanted = depth
        if self._travelling:
            return
        here = self._depth
        for deeper in range(here + 1, depth + 1):
            window.history.pushState(deeper, "")
        if depth < here:
            self._travelling = True
            window.history.go(depth - here)

    def arrived(self) -> bool:
        """Call this on popstate. Returns whether the player went back."""
        ours, self._travelling = self._travelling, False
        if not ours and self._depth < self._wanted:
            return True
        self.follow(self._wanted)
        return False

    def take_fragment(self) -> str:
        """The address's fragment, which is then cleared, so that a reload stays where it is."""
        fragment: str = window.location.hash
        if fragment:
            address = window.location.pathname + window.location.search
            window.history.replaceState(self._wanted, "", address)
        return fragment
