"""A contract for import-linter, which has none for this."""

from importlib.util import find_spec
from pathlib import Path

from importlinter import Contract, ContractCheck, output


class EnteredThroughInit(Contract):
    """From outside a folder whose `__init__` has `__all__`, only what that lists is imported."""

    def check(self, graph, verbose):
        offenses = []
        for module in sorted(each for each in graph.modules if each.startswith("life_")):
            for folder, child in _ancestry(module):
                exports = _exports(folder)
                if exports is not None and f'"{child}"' not in exports:
                    importers = graph.find_modules_that_directly_import(module)
                    outside = (
                        each for each in importers if not f"{each}.".startswith(f"{folder}.")
                    )
                    offenses += [f"{each} imports {module}, past {folder}" for each in outside]
        return ContractCheck(kept=not offenses, metadata={"offenses": offenses})

    def render_broken_contract(self, check):
        for offense in check.metadata["offenses"]:
            output.print_error(offense)


def _ancestry(module):
    """Each enclosing folder, with the name of the next part. The core's own folders are shared."""
    parts = module.split(".")
    pairs = ((".".join(parts[:at]), parts[at]) for at in range(1, len(parts)))
    return [pair for pair in pairs if pair[0] != "life_core" or pair[1].startswith("_")]


def _exports(folder):
    package, *rest = folder.split(".")
    source = (
        Path(find_spec(package).origin).parent.joinpath(*rest, "__init__.py").read_text("utf-8")
    )
    _, found, exports = source.partition("\n__all__ = ")
    return exports.partition("]")[0] if found else None
