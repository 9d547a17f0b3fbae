"""Compiles a subset of Python to WebAssembly.

A function marked `@compiled` becomes a WebAssembly function. It may use assignments, `if`,
`while`, `for ... in range(...)`, `break`, `continue`, `return`, calls, `min` and `max`, and the
operators of the types in values.py and memory.py. A variable keeps the type of its first value,
which may also be a list of fixed length.

Everything else happens at compile time. Global names are constants, and so is any parameter that
is not annotated with a run-time type, such as a rule's circuit. An unmarked function is simply
called, so its loops are unrolled and its operations are inlined.
"""

import ast
import linecache
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, wraps
from inspect import get_annotations
from typing import Any, ParamSpec, TypeVar

from life_core.wasm import assembler as asm
from life_core.wasm.expressions import Expressions, describe
from life_core.wasm.values import (
    CompileError,
    Integer,
    Value,
    code_of,
    current_function,
    emit,
    kind_of,
    result,
)

P = ParamSpec("P")
R = TypeVar("R")

# The module being compiled: a function for each Python function and set of constant arguments.
_functions: ContextVar[dict[object, asm.Function]] = ContextVar("functions")


def compile_module(entry: Callable[..., None], *constants: object) -> bytes:
    """Returns a module whose `run` is `entry`, which must be `@compiled`."""
    functions: dict[object, asm.Function] = {}
    module, caller = _functions.set(functions), current_function.set(asm.Function(0, [], []))
    try:
        entry(*constants)
    finally:
        _functions.reset(module)
        current_function.reset(caller)
    return asm.module(list(functions.values()))


def compiled(python: Callable[P, R]) -> Callable[P, R]:
    """Marks a function for compiling. A build ships its file as source, which is needed here."""

    @wraps(python)
    def call(*arguments: Any) -> Any:
        if _functions.get(None) is None:
            raise CompileError(f"{python.__name__} is a kernel; pass it to compile_module")
        *kinds, returns = map(_run_time_kind, get_annotations(python).values())
        if len(kinds) != len(arguments):
            raise CompileError(f"{python.__name__} has {len(kinds)} annotated parameters")
        given = list(zip(kinds, arguments, strict=True))
        function = _function_for(python, given, returns)
        code = [code_of(argument, kind) for kind, argument in given if kind]
        code += (asm.CALL, asm.unsigned(function.index))
        if returns:
            return result(returns, *code)
        return emit(*code)

    return call  # type: ignore[return-value]


def _run_time_kind(annotation: object) -> type[Value] | None:
    if annotation in (int, bool):
        return Integer
    return annotation if isinstance(annotation, type) and issubclass(annotation, Value) else None


def _function_for(
    python: Any, given: list[tuple[type[Value] | None, object]], returns: type[Value] | None
) -> asm.Function:
    functions = _functions.get()
    key = (python, *(argument for kind, argument in given if kind is None))
    if key not in functions:
        parameters = [kind.KIND for kind, _ in given if kind]
        function = asm.Function(len(functions), parameters, [returns.KIND] if returns else [])
        functions[key] = function
        caller = current_function.set(function)
        try:
            _Statements(python, returns).function(given)
        finally:
            current_function.reset(caller)
    return functions[key]


@cache
def _definitions(file_name: str) -> dict[int, ast.FunctionDef]:
    """Returns a file's decorated functions, by their first line."""
    waiting, found = ast.parse("".join(linecache.getlines(file_name))).body, {}
    for node in waiting:
        if isinstance(node, ast.FunctionDef) and node.decorator_list:
            found[node.decorator_list[0].lineno] = node
        elif isinstance(node, ast.FunctionDef):
            waiting += node.body
    return found


class _LocatedError(CompileError):
    pass


class _Statements:
    def __init__(self, python: Any, returns: type[Value] | None) -> None:
        self._code, self._returns = python.__code__, returns
        self._expressions = Expressions(python.__globals__)
        self._evaluate = self._expressions.evaluate
        # What each open block is, innermost last.
        self._blocks: list[str] = []

    def function(self, given: list[tuple[type[Value] | None, object]]) -> None:
        definition = _definitions(self._code.co_filename).get(self._code.co_firstlineno)
        if definition is None:
            raise CompileError(f"the source of {self._code.co_name} is not available")
        variables = self._expressions.variables
        for parameter, (kind, argument) in zip(definition.args.args, given, strict=True):
            if kind:
                variables[parameter.arg] = kind.pushed_by(asm.GET + asm.unsigned(len(variables)))
            else:
                self._expressions.constants[parameter.arg] = argument
        self._body(definition.body)
        if self._returns:
            emit(asm.UNREACHABLE)

    def _body(self, statements: list[ast.stmt]) -> None:
        for statement in statements:
            try:
                self._statement(statement)
            except _LocatedError:
                raise
            except (CompileError, TypeError, AttributeError, ValueError) as error:
                place = f"{self._code.co_name}, line {statement.lineno}"
                raise _LocatedError(f"{place}: {error}") from error

    def _statement(self, statement: ast.stmt) -> None:
        match statement:
            case ast.Expr(value):
                self._evaluate(value)
            case ast.Assign([target], value):
                self._assign(target, self._evaluate(value))
            case ast.AugAssign(target, operator, value):
                if any(isinstance(node, ast.Call) for node in ast.walk(target)):
                    raise CompileError("the target of an augmented assignment cannot hold a call")
                self._assign(target, self._evaluate(ast.BinOp(target, operator, value)))
            case ast.If(test, body, otherwise):
                with self._block(self._expressions.condition(test) + asm.IF):
                    self._body(body)
                    emit(asm.ELSE)
                    self._body(otherwise)
            case ast.While(test, body, []):
                with self._loop(lambda: self._expressions.condition(test), lambda: None):
                    self._body(body)
            case ast.For(target, ast.Call(ast.Name("range"), arguments, []), body, []):
                self._for(target, [self._evaluate(each) for each in arguments], body)
            case ast.Break():
                self._branch("break")
            case ast.Continue():
                self._branch("continue")
            case ast.Return(value) if (value is None) != (self._returns is None):
                raise CompileError("this return does not match the function's annotation")
            case ast.Return(value):
                emit(code_of(self._evaluate(value), self._returns) if value else b"", asm.RETURN)
            case ast.For(orelse=[]):
                raise CompileError("a for loop must be over range(...)")
            case ast.Pass():
                pass
            case _:
                raise CompileError(f"{describe(statement)} is not supported")

    def _assign(self, target: ast.expr, value: Any) -> None:
        match target:
            case ast.Name(name):
                variables = self._expressions.variables
                if name not in variables:
                    variables[name] = _new_variable(value)
                _set(variables[name], value)
            case ast.Tuple(targets):
                for each, part in zip(targets, value, strict=True):
                    self._assign(each, part)
            case ast.Attribute(owner, name):
                struct = self._evaluate(owner)
                if name not in getattr(struct, "OFFSETS", ()):
                    raise CompileError(f"{type(struct).__name__} has no field {name}")
                setattr(struct, name, value)
            case ast.Subscript(owner, index):
                array = self._evaluate(owner)
                if not isinstance(array, Value):
                    raise CompileError("only an array in memory can be assigned to by index")
                array[self._evaluate(index)] = value  # type: ignore[index]
            case _:
                raise CompileError(f"assigning to {describe(target)} is not supported")

    def _for(self, target: ast.expr, arguments: list[Any], body: list[ast.stmt]) -> None:
        start, stop, step = {1: [0, *arguments, 1], 2: [*arguments, 1]}.get(
            len(arguments), arguments
        )
        if isinstance(step, int) and step <= 0:
            raise CompileError("a range must count upward")
        counter = result(Integer, code_of(start))
        with self._loop(lambda: code_of(counter < stop), lambda: _set(counter, counter + step)):
            self._assign(target, counter)
            self._body(body)

    @contextmanager
    def _block(self, opening: bytes, label: str = "") -> Iterator[None]:
        emit(opening)
        self._blocks.append(label)
        yield
        self._blocks.pop()
        emit(asm.END)

    @contextmanager
    def _loop(self, test: Callable[[], bytes], step: Callable[[], None]) -> Iterator[None]:
        with self._block(asm.BLOCK, "break"), self._block(asm.LOOP):
            emit(test(), asm.IS_ZERO, asm.BRANCH_IF, b"\x01")
            with self._block(asm.BLOCK, "continue"):
                yield
            step()
            emit(asm.BRANCH, b"\x00")

    def _branch(self, label: str) -> None:
        emit(asm.BRANCH, asm.unsigned(self._blocks[::-1].index(label)))


def _new_variable(value: object) -> Any:
    if isinstance(value, list | tuple):
        return [_new_variable(part) for part in value]
    kind = kind_of(value)
    return kind.pushed_by(asm.GET + current_function.get().new_local(kind.KIND))


def _set(variable: Any, value: Any) -> None:
    if not isinstance(variable, list):
        emit(code_of(value, type(variable)), asm.SET, variable.code.removeprefix(asm.GET))
    elif isinstance(value, list | tuple) and len(value) == len(variable):
        for each, part in zip(variable, value, strict=True):
            _set(each, part)
    else:
        raise CompileError(f"expected a list of length {len(variable)}")
