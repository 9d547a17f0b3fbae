"""The module's entry point."""

from functools import lru_cache

from life_core.engines.circuit import Circuit
from life_core.engines.hashlife.kernel import collector, futures, transfer
from life_core.engines.hashlife.kernel.layout import Command, state
from life_core.wasm import compile_module, compiled


@lru_cache(maxsize=8)
def module_for(rule: Circuit) -> bytes:
    return compile_module(_run, rule)


@compiled
def _run(rule: Circuit) -> None:
    command, state.used = state.command, 0
    if command == Command.JUMP:
        state.is_done = futures.jump(rule)
    elif command == Command.IMPORT_TILES:
        state.is_done = transfer.import_tiles()
    elif command == Command.IMPORT_NODES:
        state.is_done = transfer.import_nodes()
    elif command == Command.EXPORT:
        state.is_done = transfer.export()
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
