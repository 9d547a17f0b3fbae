"""Compiles the expressions of one kernel function. Operations on constants are done at once."""

import ast
import operator
from collections.abc import Callable, Mapping
from typing import Any

from life_core.wasm import assembler as asm
from life_core.wasm.values import (
    Comparable,
    CompileError,
    Integer,
    Value,
    code_of,
    current_function,
    emit,
    kind_of,
    result,
)

_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


def _select(first: Any, second: Any, takes_first: Any) -> Integer:
    return result(Integer, code_of(first), code_of(second), code_of(takes_first), asm.SELECT)


_BUILT_IN = {
    "int": lambda truth: result(Integer, code_of(truth)),
    "min": lambda a, b: _select(a, b, a < b),
    "max": lambda a, b: _select(a, b, a > b),
}


def describe(node: ast.AST) -> str:
    return f"`{ast.unparse(node).splitlines()[0]}`"


class Expressions:
    def __init__(self, global_names: Mapping[str, object]) -> None:
        #: Each is a value that reads a local, or a list of those.
        self.variables: dict[str, Any] = {}
        self.constants = {**_BUILT_IN, **global_names}

    def evaluate(self, node: ast.expr) -> Any:
        evaluate = self.evaluate
        match node:
            case ast.Name(name) if name in self.variables:
                return _copy(self.variables[name])
            case ast.Name(name) if name in self.constants:
                return self.constants[name]
            case ast.Name(name):
                raise CompileError(f"{name} is not defined here")
            case ast.Constant(value):
                return value
            case ast.Attribute(owner, name):
                return getattr(evaluate(owner), name)
            case ast.Subscript(owner, index):
                return evaluate(owner)[evaluate(index)]
            case ast.Call(function, arguments, []):
                return evaluate(function)(*map(evaluate, arguments))
            case ast.Tuple(parts) | ast.List(parts):
                return tuple(map(evaluate, parts))
            case ast.BinOp(left, sign, right) | ast.Compare(left, [sign], [right]) if (
                type(sign) in _OPERATORS
            ):
                return _OPERATORS[type(sign)](evaluate(left), evaluate(right))
            case ast.UnaryOp(ast.USub(), operand):
                return 0 - evaluate(operand)
            case ast.UnaryOp(ast.Not(), operand):
                return result(Integer, self.condition(operand), asm.IS_ZERO)
            case ast.BoolOp(sign, operands):
                return self._short_circuit(isinstance(sign, ast.Or), operands)
            case ast.IfExp(test, first, second):
                return self._choice(test, first, second)
        raise CompileError(f"{describe(node)} is not supported")

    def condition(self, node: ast.expr) -> bytes:
        """Returns code that pushes a number, which is nonzero if the expression is true."""
        value = self.evaluate(node)
        return value.code if isinstance(value, Comparable) else code_of(value)

    def _short_circuit(self, is_or: bool, operands: list[ast.expr]) -> Integer:
        """As in Python, the result is the last operand evaluated. A pointer gives its address."""
        local = current_function.get().new_local(asm.I32)
        emit(asm.BLOCK)
        for operand in operands:
            emit(self.condition(operand), asm.SET, local, asm.GET, local)
            emit(b"" if is_or else asm.IS_ZERO, asm.BRANCH_IF, b"\x00")
        emit(asm.END)
        return Integer.pushed_by(asm.GET + local)

    def _choice(self, test: ast.expr, first: ast.expr, second: ast.expr) -> Value:
        emit(self.condition(test), asm.IF)
        value = self.evaluate(first)
        kind = kind_of(value)
        local = current_function.get().new_local(kind.KIND)
        emit(code_of(value, kind), asm.SET, local, asm.ELSE)
        emit(code_of(self.evaluate(second), kind), asm.SET, local, asm.END)
        return kind.pushed_by(asm.GET + local)


def _copy(variable: Any) -> Any:
    """A variable is read into a new local, so that `a, b = b, a` works."""
    if isinstance(variable, list):
        return [_copy(part) for part in variable]
    return result(type(variable), variable.code)
