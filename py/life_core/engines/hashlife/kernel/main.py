"""The module's entry point."""

from collections.abc import Callable
from functools import lru_cache

from life_core.engines.hashlife.kernel import collector, futures, transfer
from life_core.engines.hashlife.kernel.layout import Command, state
from life_core.engines.hashlife.kernel.leaves import Leaves
from life_core.wasm import compile_module, compiled

_compiled: Callable[..., bytes] = lru_cache(maxsize=8)(compile_module)


def module_for(leaves: Leaves) -> bytes:
    return _compiled(_run, leaves)


@compiled
def _run(leaves: Leaves) -> None:
    command, state.used = state.command, 0
    if command == Command.JUMP:
        state.is_done = futures.jump(leaves)
    elif command == Command.IMPORT_TILES:
        state.is_done = transfer.import_tiles(leaves)
    elif command == Command.IMPORT_NODES:
        state.is_done = transfer.import_nodes()
    elif command == Command.EXPORT:
        state.is_done = transfer.export(leaves)
    elif command == Command.MARK:
        state.is_done = collector.mark()
    elif command == Command.NUMBER:
        state.is_done = collector.number()
    elif command == Command.RELINK:
        state.is_done = collector.relink()
    elif command == Command.MOVE:
        state.is_done = collector.move()
    else:
        state.is_done = collector.rehash()
