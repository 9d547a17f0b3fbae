"""MCell: settings on '#' lines, and the cells as runs on '#L' lines. Placed as Golly does."""

import re
from itertools import islice

from life_core._errors import PatternError
from life_core.formats import run_lengths, state_letters
from life_core.formats.metadata import SECOND_PATTERN, Metadata
from life_core.formats.source import Line, Source
from life_core.space import StateMap
from life_core.text import quoted

HEADER = re.compile(r"#MCell\b", re.I)

# The games whose #RULE is written as ours are. Those that are not supported get refused by it.
_GAMES = ("life", "generations", "larger than life", "special rules")
# In MCell's Life, the letters after A only color a live cell by its age.
_RUNS = str.maketrans(".ABCDEFGHIJKLMNOPQRSTUVWX", "b" + "o" * 24, " \t")


def read(source: Source, metadata: Metadata, start: int) -> StateMap:
    settings: dict[str, Line] = {}
    runs: list[Line] = []
    for line in islice(source.starting_at(start).lines(), 1, None):
        tag, value = [*line.text.split(maxsplit=1), "", ""][:2]
        if HEADER.match(tag):
            metadata.warn(SECOND_PATTERN)
            break
        if tag.upper() == "#L":
            runs.append(line._replace(text=value))
        elif tag.upper() == "#D":
            metadata.comments.append(line.raw.strip()[3:])
        elif tag.startswith("#"):
            settings.setdefault(tag[1:].upper(), line._replace(text=value))
        elif tag:
            metadata.warn(f"Line {line.number} is no MCell, and was left out.")
    _name_rule(settings, metadata, start)
    rule = metadata.rule()
    body = "".join(_normalized(line, rule.state_count) for line in runs)
    first = runs[0].number if runs else start
    states = state_letters.decode(
        body, rule.state_count, lambda plane: run_lengths.decode(plane, (0, 0), first)[0]
    )
    if not (rule.grid.bounded and states.bounds):
        return states
    grid, (_, _, height, width) = rule.grid, states.bounds
    return states.moved((grid.height - height + 1) // 2, (grid.width - width + 1) // 2)


def _normalized(line: Line, state_count: int) -> str:
    prefixes = state_letters.MCELL_PREFIXES if state_count > 2 else ""
    if stray := re.search(rf"[^0-9.A-X$ \t{prefixes}]|[a-j](?![A-X])", line.text):
        raise PatternError(f"{quoted(stray[0])} is not an MCell state.", line.number)
    if state_count == 2:
        return line.text.translate(_RUNS)
    return state_letters.normalized("".join(line.text.split()), prefixes, state_count, line.number)


def _name_rule(settings: dict[str, Line], metadata: Metadata, start: int) -> None:
    game, board, wrap = map(settings.get, ("GAME", "BOARD", "WRAP"))
    if game and game.text.lower() not in _GAMES and "GOLLY" not in settings:
        raise PatternError(f"MCell's game {quoted(game.text)} is not supported.", game.number)
    rule = settings.get("GOLLY") or settings.get("RULE") or Line(start, "", "B3/S23")
    suffix = ""
    if board and ":" not in rule.text:
        sizes = re.fullmatch(r"([0-9]+) ?x ?([0-9]+)", board.text, re.I)
        if sizes is None:
            raise PatternError('An MCell board reads "#BOARD 200x100".', board.number)
        suffix = f":{'T' if wrap and wrap.text == '1' else 'P'}{sizes[1]},{sizes[2]}"
    metadata.name_rule(rule.text + suffix, rule.number)
