"""Two things that the trainer needs of Numba to be quick."""

from typing import Any

from llvmlite import ir
from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic

compiled = njit(_nrt=False, error_model="numpy", forceinline=True)
"""For functions that make no arrays. Those need no counting of references at each call."""


@intrinsic
def prefetch(context: Any, array: Any, place: Any) -> Any:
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
