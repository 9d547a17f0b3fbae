"""What the readers share: numbered lines, careful numbers, and the pattern being put together."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from life_core._cells import Cell
from life_core._engines.simd import WasmHost
from life_core._errors import LimitError, PatternError, RuleError, quoted
from life_core._limits import MAX_DIGITS, MAX_FILLER_LINES, MAX_LISTED_CELLS
from life_core._pattern import Pattern
from life_core._rules.rule import LIFE, Rule, highest_state
from life_core._space.cell_set import CellSet

SECOND_PATTERN = "Only the first pattern was read; more seem to follow."

# What word processors and web pages make of spaces, minus signs and three dots.
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\xad\u200b\u200c\u200d\u200e\u200f\u2060", "")
    | dict.fromkeys("\u2010\u2011\u2013\u2212", "-")
    | {chr(wide): chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}  # East Asian keyboards
    | {"\u2026": "...", "\x85": " "}
)
_DATA_LINE = re.compile(r"\n[^\S\n]*+(?:[^\s#!]|#[PL#.])")


class Line(NamedTuple):
    number: int
    #: As written: for comments.
    raw: str
    #: In plain characters, and stripped: for data.
    text: str


def plain(text: str) -> str:
    return text if text.isascii() else text.translate(_TYPOGRAPHY)


class Source(NamedTuple):
    """Some text, and the number of its first line."""

    text: str
    first_line: int = 1

    def lines(self) -> Iterator[Line]:
        """One at a time, so that a refusal need not wait for millions of them."""
        text, start, number = self.text, 0, self.first_line
        while start < len(text):
            end = text.find("\n", start)
            end = len(text) if end < 0 else end
            raw = text[start:end]
            yield Line(number, raw, plain(raw).strip())
            start, number = end + 1, number + 1

    def without_margins(self) -> "Source":
        """Without the blank lines above and below, of which there may be millions."""
        text = self.text[: len(self.text.rstrip("\n ")) + 1]
        start = text.rfind("\n", 0, len(text) - len(text.lstrip("\n "))) + 1
        return Source(text[start:], self.first_line + text.count("\n", 0, start))

    def starting_at(self, number: int) -> "Source":
        return Source(self.text.split("\n", number - self.first_line)[-1], number)


def integer(text: str, line: int) -> int:
    if len(text) > MAX_DIGITS and len(text.lstrip("+-")) > MAX_DIGITS:
        raise LimitError(f"A number has more than the limit of {MAX_DIGITS:,} digits.", line)
    if not re.fullmatch(r"[+-]?[0-9]+", text):
        raise PatternError(f"{quoted(text)} is not a whole number.", line)
    return int(text)


def check_population(count: int, line: int | None = None) -> None:
    if count > MAX_LISTED_CELLS:
        raise LimitError(
            f"There are more than the limit of {MAX_LISTED_CELLS // 10**6} million live cells. "
            "Macrocell (.mc) can hold more.",
            line,
        )


def names_a_rule(text: str) -> bool:
    """Whether a remark is meant as a rule, be it one that is supported or not."""
    try:
        Rule.parse(text)
    except RuleError:
        return bool(re.fullmatch(r"[bBsS]?[0-9][^\s/]*/\S*|/[0-9]\S*", text))
    return True


def check_digits(source: Source) -> None:
    """Refuses an overlong number at once, and not after millions of lines."""
    if found := re.search(f"[0-9]{{{MAX_DIGITS + 1}}}", source.text):
        integer(found[0], source.first_line + source.text.count("\n", 0, found.start()))


def check_filler(text: str) -> None:
    """Refuses a text that is nearly all blank lines and comments, without reading each."""
    excess = text.count("\n") - MAX_FILLER_LINES
    if excess > 1:
        needed = excess // 2
        if sum(1 for _ in islice(_DATA_LINE.finditer(text), needed)) < needed:
            raise LimitError(
                f"There are more than the limit of {MAX_FILLER_LINES:,} blank and comment lines."
            )


def file_origin(rule: Rule) -> Cell:
    """Where a file's (0, 0) is. Files center a bounded grid; we start it at (0, 0)."""
    return rule.grid.height // 2, rule.grid.width // 2


class Draft:
    """Everything but the cells."""

    def __init__(self, forced_rule: Rule | str | None, wasm: WasmHost | None = None) -> None:
        self.wasm = wasm
        self.generation = 0
        self.name = ""
        self.author = ""
        self.comments: list[str] = []
        self.warnings: list[str] = []
        self._forced_rule = Rule.parse(forced_rule) if isinstance(forced_rule, str) else forced_rule
        self._forced_text = forced_rule if isinstance(forced_rule, str) else ""
        self._rule_text = ""
        self._rule_line = 0

    def name_rule(self, text: str, line: int) -> None:
        self._rule_text, self._rule_line = text.strip(), line

    @property
    def highest_state(self) -> int:
        """Above 1, the states are History or Super marks, and the odd ones are alive."""
        return max(highest_state(self._rule_text), highest_state(self._forced_text))

    def rule(self) -> Rule:
        if self._forced_rule or not self._rule_text:
            return self._forced_rule or LIFE
        try:
            return Rule.parse(self._rule_text)
        except RuleError as error:
            raise PatternError(str(error), self._rule_line) from None

    def note(self, line: Line) -> None:
        """Takes a '#' line that the format itself has no use for."""
        body = line.raw.strip()[1:]
        tagged = body[1:2].strip() == "" and body[:1].isalpha()
        tag, text = (body[0].upper(), body[2:]) if tagged else ("", body.strip())
        if body[:1] in "rR" and names_a_rule(rule := re.sub(r"(?i)^r(ule)?[\s:=]*", "", body)):
            self.name_rule(rule, line.number)
        elif tag == "N" and not self.name:
            self.name = text.strip()
        elif tag == "O" and not self.author:
            self.author = text.strip()
        else:
            self.comments.append(text)

    def warn(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)

    def warn_of_walls(self) -> None:
        self.warn("Boundary cells (state 6) are read as dead cells, so it may run differently.")

    def finish(self, cells: CellSet) -> Pattern:
        return Pattern(
            cells,
            self.rule(),
            self.generation,
            self.name,
            self.author,
            self.comments,
            self.warnings,
        )


def one_line(text: str) -> str:
    return " ".join(text.splitlines()).replace("\0", "").strip()


def comment_lines(pattern: Pattern) -> list[str]:
    comments = (comment.replace("\0", "") for comment in pattern.comments)
    return [line.rstrip() for comment in comments for line in comment.splitlines() or [""]]


def hash_notes(pattern: Pattern) -> list[str]:
    """Name, author and comments as #N, #O and #C lines."""
    fields = (("N", one_line(pattern.name)), ("O", one_line(pattern.author)))
    lines = [f"#{tag} {text}" for tag, text in fields if text]
    return lines + [f"#C {line}".rstrip() for line in comment_lines(pattern)]
