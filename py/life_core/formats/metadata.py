"""Code that the readers share: number parsing, and the metadata of the pattern being read."""

import re

from life_core._errors import PatternError, RuleError
from life_core.formats.source import Line
from life_core.geometry import Cell
from life_core.pattern import Pattern
from life_core.rules import LIFE, Rule, highest_state
from life_core.space import CellSet
from life_core.wasm import WasmHost

SECOND_PATTERN = "Only the first pattern was read; more seem to follow."


def names_a_rule(text: str) -> bool:
    """Tests whether a comment is meant as a rule, supported or not."""
    try:
        Rule.parse(text)
    except RuleError:
        return bool(re.fullmatch(r"[bBsS]?[0-9][^\s/]*/\S*|/[0-9]\S*", text))
    return True


def file_origin(rule: Rule) -> Cell:
    """Returns where a file's (0, 0) is. Files center a bounded grid; we start it at (0, 0)."""
    return rule.grid.height // 2, rule.grid.width // 2


class Metadata:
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
    def names_rule(self) -> bool:
        return bool(self._rule_text)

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
        """Records a '#' line that the format does not interpret."""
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
    """Formats the name, author and comments as #N, #O and #C lines."""
    fields = (("N", one_line(pattern.name)), ("O", one_line(pattern.author)))
    lines = [f"#{tag} {text}" for tag, text in fields if text]
    return lines + [f"#C {line}".rstrip() for line in comment_lines(pattern)]
