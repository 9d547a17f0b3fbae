"""The one definition of a rule, from which every engine and explanation derives."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from string import digits
from types import MappingProxyType

from life_core._errors import RuleError
from life_core.rules.grid import UNBOUNDED, Grid
from life_core.rules.hensel import read_conditions, write_conditions
from life_core.text import quoted

RULE_NAMES: Mapping[str, str] = MappingProxyType(
    {
        "Life": "B3/S23",
        "2x2": "B36/S125",
        "34 Life": "B34/S34",
        "Amoeba": "B357/S1358",
        "Anneal": "B4678/S35678",
        "Assimilation": "B345/S4567",
        "Coagulations": "B378/S235678",
        "Coral": "B3/S45678",
        "Day & Night": "B3678/S34678",
        "Diamoeba": "B35678/S5678",
        "DotLife": "B3/S023",
        "DryLife": "B37/S23",
        "EightLife": "B3/S238",
        "Fredkin": "B1357/S02468",
        "Gnarl": "B1/S1",
        "HighLife": "B36/S23",
        "HoneyLife": "B38/S238",
        "Just Friends": "B2-a/S12",
        "Life without Death": "B3/S012345678",
        "Live Free or Die": "B2/S0",
        "Long Life": "B345/S5",
        "LowLife": "B3/S13",
        "Maze": "B3/S12345",
        "Mazectric": "B3/S1234",
        "Morley": "B368/S245",
        "Pedestrian Life": "B38/S23",
        "Pseudo Life": "B357/S238",
        "Replicator": "B1357/S1357",
        "Seeds": "B2/S",
        "Serviettes": "B234/S",
        "Stains": "B3678/S235678",
        "tlife": "B3/S2-i34q",
        "Walled Cities": "B45678/S2345",
    }
)
_ALIASES = {
    "Conway": "Life",
    "Conway's Life": "Life",
    "Conway Life": "Life",
    "Game of Life": "Life",
    "Conway's Game of Life": "Life",
    "DayNight": "Day & Night",
    "Flakes": "Life without Death",
    "LwoD": "Life without Death",
    "Move": "Morley",
    "Persian Rug": "Serviettes",
}
_MAX_LENGTH = 500
_LIST = r"(?:[0-9][0-9ac-rt-z-]*)?"
_SPELLINGS = (
    rf"b(?P<birth>{_LIST})(?:[/_,]?s(?P<survival>{_LIST})|[/_])?",
    rf"s(?P<survival>{_LIST})(?:[/_,]?b(?P<birth>{_LIST})|[/_])?",
    rf"b(?P<birth>{_LIST})[/_](?P<survival>{_LIST})",
    rf"(?P<survival>{_LIST})[/_]b?(?P<birth>{_LIST})",
    rf"(?P<birth>{_LIST})[/_]s(?P<survival>{_LIST})",
)
# History and Super rules only add marks to the cells of their base rule.
_MARKS = re.compile(r"(?<=\S)[ _-]?(history|super)\s*$", re.I)
# A Generations rule of two states is Life-like.
_TWO_STATES = re.compile(r"^g2/?(?=b)|/[cg]2$")
_OTHER_FAMILIES = (
    (r"r\d+,c\d+.*|\d+(,\d+){4}", "Larger than Life rules are not supported"),
    (r"map[a-z0-9+/=]{6,}", "MAP rules are not supported"),
    (r"[bs]?[^/]*/[^/]*/[cg]?\d+[hv]?|g\d+/?b.*s.*|b.*s[^/]*/[cg]\d+",
     "Generations rules have more than two states, and are not supported"),
    (r"[bs\d/].*[\d/s]h", "the hexagonal neighborhood is not supported"),
    (r"[bs\d/].*[\d/s]v", "the von Neumann neighborhood is not supported"),
)  # fmt: skip


@dataclass(frozen=True, repr=False)
class Rule:
    """When a cell is alive next, and on which grid. Make one with `Rule.parse`.

    `birth` and `survival` hold arrangements of live neighbors: 8 bits, clockwise from north.
    """

    birth: frozenset[int]
    survival: frozenset[int]
    grid: Grid = UNBOUNDED

    @staticmethod
    def parse(text: str) -> "Rule":
        """The rule for 'B3/S23', '23/3', 'HighLife', 'B2-a/S12', 'Life:T20,12' and the like."""
        body, _, suffix = text.partition(":")
        try:
            birth, survival = _read_lists(body)
        except RuleError as error:
            raise RuleError(f"Cannot use the rule {quoted(text.strip())}: {error}.") from None
        return Rule(birth, survival, Grid.parse(suffix))

    def __str__(self) -> str:
        suffix = f":{self.grid}" if self.grid.bounded else ""
        return f"B{write_conditions(self.birth)}/S{write_conditions(self.survival)}{suffix}"

    def __repr__(self) -> str:
        return f"Rule.parse({str(self)!r})"

    @property
    def name(self) -> str | None:
        """The common name, whatever the grid, if there is one."""
        spelling = str(self.on(UNBOUNDED))
        return next((name for name, text in RULE_NAMES.items() if text == spelling), None)

    @property
    def totalistic(self) -> bool:
        """Whether only the number of neighbors matters, and not where they are."""
        return not (write_conditions(self.birth) + write_conditions(self.survival)).strip(digits)

    def on(self, grid: Grid) -> "Rule":
        """Returns the same rule on another grid."""
        return replace(self, grid=grid)

    def next_state(self, alive: bool, arrangement: int) -> bool:
        return arrangement in (self.survival if alive else self.birth)


def highest_state(text: str) -> int:
    """The highest cell state in a file of this rule: 1, or more with History or Super marks."""
    marks = _MARKS.search(text.partition(":")[0][:_MAX_LENGTH])
    return 1 if marks is None else 6 if marks[1].lower() == "history" else 25


def _name_key(name: str) -> str:
    return re.sub(r"[\s_'\u2019-]", "", name.lower().replace("&", "and"))


_BY_NAME = {_name_key(name): text for name, text in RULE_NAMES.items()} | {
    _name_key(alias): RULE_NAMES[name] for alias, name in _ALIASES.items()
}


def _read_lists(body: str) -> tuple[frozenset[int], frozenset[int]]:
    if len(body) > _MAX_LENGTH:
        raise RuleError("it is longer than any rule")
    body = _MARKS.sub("", body)
    text = "".join(_BY_NAME.get(_name_key(body), body).lower().split())
    text = _TWO_STATES.sub("", text.removesuffix("/2") if text.count("/") == 2 else text)
    for pattern, cause in _OTHER_FAMILIES:
        if re.fullmatch(pattern, text):
            raise RuleError(cause)
    match = next(filter(None, (re.fullmatch(form, text) for form in _SPELLINGS)), None)
    if match is None:
        raise RuleError(
            "it is not a two-state rule like B3/S23 or B2-a/S12, nor a known name like HighLife"
        )
    birth, survival = (read_conditions(match[part] or "") for part in ("birth", "survival"))
    if 0 in birth:
        raise RuleError("B0 rules, where empty space comes alive, are not supported")
    return birth, survival


LIFE = Rule.parse("B3/S23")
