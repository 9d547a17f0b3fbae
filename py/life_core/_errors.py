"""The errors raised for bad input. Each message is one line, suitable for showing to a user."""


class LifeError(ValueError):
    """Input that cannot be used, with the cause in words."""


class RuleError(LifeError):
    """A rule or grid that is misspelled or not supported."""


class PatternError(LifeError):
    """Text that is no usable pattern, or a pattern that cannot be written."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"Line {line}: {cause}")
        #: The line at fault, counted from 1, if there is one.
        self.line = line


class LimitError(PatternError):
    """A pattern or number past a documented limit."""


class LinkError(LifeError):
    """A damaged link, or one from a newer release."""
