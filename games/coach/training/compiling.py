"""How Numba compiles the trainer, and the functions that it shares with the engine."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from llvmlite import ir
from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic, register_jitable

from games.coach.engine import bitboards, tuples

for _function in (
    bitboards.swap_bits,
    bitboards.transposed,
    bitboards.mirrored,
    bitboards.flipped,
    bitboards.slide_rows,
    bitboards.slides,
    tuples.symmetries,
    tuples.patterns,
    tuples.default_of,
):
    register_jitable(_function)

Board = Any
"""One board, where the engine's functions are declared for an array of them."""

_F = TypeVar("_F", bound=Callable[..., Any])

# These functions make no arrays, so they need no counting of references at each call.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "forceinline": True}


def compiled(function: _F) -> _F:
    return cast("_F", njit(**_OPTIONS)(function))


def _prefetch(context: Any, array: Any, place: Any) -> Any:
    """Have the processor fetch an array's element, counted as if it were flat, without waiting.

    Training spends most of its time waiting for memory, and this lets the waits overlap.
    """

    def generate(target: Any, builder: Any, signature: Any, arguments: Any) -> None:
        start = target.make_array(array)(target, builder, arguments[0]).data
        address = builder.bitcast(builder.gep(start, [arguments[1]]), cgutils.voidptr_t)
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, *[cgutils.int32_t] * 3])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        for_reading, keep_cached, is_data = map(cgutils.int32_t, (0, 3, 1))
        builder.call(function, [address, for_reading, keep_cached, is_data])

    return types.void(array, place), generate


prefetch = cast("Callable[[Any, Any], None]", intrinsic(_prefetch))
