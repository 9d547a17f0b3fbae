"""The errors that bad input ends in. Each message is one line, fit to show to a person."""


class LifeError(ValueError):
    """Input that cannot be used, with the cause in words."""


class RuleError(LifeError):
    """A rule or grid that is misspelled or not supported."""


class LinkError(LifeError):
    """A damaged link, or one from a newer release."""


def quoted(text: str, limit: int = 40) -> str:
    """A piece of someone's input, cut short and made safe for a one-line message."""
    shown = "".join(char if char.isprintable() else " " for char in text[:limit])
    return f'"{shown}..."' if len(text) > limit else f'"{shown}"'
