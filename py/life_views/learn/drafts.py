"""The learner's code draft, which all tabs share, and the earlier drafts that were replaced."""

import json

from life_views.stored_json import parsed
from life_views.text_store import TextStore

DRAFT, EARLIER = "code draft", "earlier code drafts"
MOST_EARLIER = 10


class Drafts:
    """One tab's view of the draft. It never overwrites text that it has not shown."""

    def __init__(self, store: TextStore, starter: str) -> None:
        self._store, self._starter = store, starter
        self._shown = store.get(DRAFT) or starter

    def latest(self) -> str:
        """Returns the draft as any tab last left it, which this tab must now show."""
        self._shown = self._store.get(DRAFT) or self._shown
        return self._shown

    @property
    def earlier(self) -> list[str]:
        """Newest first."""
        try:
            drafts = parsed(self._store.get(EARLIER) or "[]")
        except ValueError:
            return []
        return (
            [each for each in drafts if isinstance(each, str)] if isinstance(drafts, list) else []
        )

    def edit(self, text: str) -> bool:
        """Stores the text, and returns whether that succeeded."""
        text, stored = text or "\n", self._store.get(DRAFT)
        if text == self._shown and stored:
            return True
        if stored not in (None, self._shown, text) and not self.set_aside(stored or ""):
            return False
        kept = self._store.set(DRAFT, text)
        self._shown = text if kept else self._shown
        return kept

    def set_aside(self, text: str) -> bool:
        """Keeps text that is about to be replaced as an earlier draft. False if that failed."""
        if text.strip() in ("", self._starter.strip()):
            return True
        drafts = [text, *(each for each in self.earlier if each != text)]
        return self._store.set(EARLIER, json.dumps(drafts[:MOST_EARLIER]))
