"""Short texts that are stored at once, as in a browser's local or session storage."""

from typing import Protocol


class TextStore(Protocol):
    """Where storage is blocked, it acts as if it were empty and full."""

    def get(self, name: str) -> str | None: ...

    def set(self, name: str, text: str) -> bool:
        """Returns whether the text was stored."""

    def remove(self, name: str) -> None: ...
    def names(self) -> list[str]: ...
