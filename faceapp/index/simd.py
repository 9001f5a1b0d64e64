"""Vector operations for the kernels, written as LLVM instructions, which it lowers to whatever the processor has."""

from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

LANES = 32
LARGEST_ENTRY = 31
"""Eight entries of the tables can then be summed in a byte."""

_BYTE = ir.IntType(8)
_INT = ir.IntType(32)
_WORD = ir.IntType(64)
_TABLE = ir.VectorType(_BYTE, 16)
_BYTES = ir.VectorType(_BYTE, LANES)
_SUMS = ir.VectorType(ir.IntType(16), LANES)


def _data(context: Any, builder: Any, signature: Any, arguments: Any, place: int) -> Any:
    return context.make_array(signature.args[place])(context, builder, arguments[place])


def _load(builder: Any, array: Any, row: Any, kind: ir.VectorType) -> Any:
    return builder.load(builder.gep(builder.bitcast(array.data, kind.as_pointer()), [row]), align=1)


def _fetch(builder: Any, array: Any, offset: Any) -> None:
    address = builder.bitcast(builder.gep(array.data, [offset]), cgutils.voidptr_t)
    kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, _INT, _INT, _INT])
    function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
    builder.call(function, [address, _INT(0), _INT(3), _INT(1)])


def _shuffled(builder: Any, vector: Any, places: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.Constant(ir.VectorType(_INT, len(places)), places))


def _look_up(context: Any, builder: Any, table: Any, places: Any) -> Any:
    """For each lane, the entry of a table of 16 bytes at that lane's place."""
    if "+avx2" in context.codegen().magic_tuple()[2].split(","):
        kind = ir.FunctionType(_BYTES, [_BYTES, _BYTES])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.x86.avx2.pshuf.b")
        return builder.call(function, [_shuffled(builder, table, [*range(16)] * 2), places])
    # Spelled out in halves, which LLVM can turn into the 16-byte lookups of other processors.
    halves = [ir.Constant(_TABLE, None)] * 2
    for lane in range(LANES):
        entry = builder.extract_element(table, builder.extract_element(places, _INT(lane)))
        halves[lane // 16] = builder.insert_element(halves[lane // 16], entry, _INT(lane % 16))
    return builder.shuffle_vector(*halves, ir.Constant(ir.VectorType(_INT, LANES), [*range(LANES)]))


def _define_lanes_reaching(_typing: Any, codes: Any, tables: Any, block: Any, least: Any, ahead: Any) -> Any:
    """A bit for each lane of a block whose sum is `least` or more. Each half of each byte picks an entry of its table.

    The arrays are contiguous bytes: (blocks, width, LANES) and (width, 2, 16). The width is a multiple of 4.
    Meanwhile the block `ahead` is fetched, a little at each step.
    """

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        codes, tables = (_data(context, builder, signature, arguments, place) for place in range(2))
        width = builder.extract_value(tables.shape, 0)
        total = cgutils.alloca_once_value(builder, ir.Constant(_SUMS, None))
        with cgutils.for_range_slice(builder, _WORD(0), width, _WORD(4)) as (first, _):
            later = builder.mul(builder.add(builder.mul(arguments[4], width), first), _WORD(LANES))
            for line in range(0, 4 * LANES, 64):
                _fetch(builder, codes, builder.add(later, _WORD(line)))
            part = ir.Constant(_BYTES, None)
            for byte in (builder.add(first, _WORD(step)) for step in range(4)):
                both = _load(builder, codes, builder.add(builder.mul(arguments[2], width), byte), _BYTES)
                halves = builder.and_(both, _BYTES([15] * LANES)), builder.lshr(both, _BYTES([4] * LANES))
                for half, places in enumerate(halves):
                    table = _load(builder, tables, builder.add(builder.add(byte, byte), _WORD(half)), _TABLE)
                    part = builder.add(part, _look_up(context, builder, table, places))
            builder.store(builder.add(builder.load(total), builder.zext(part, _SUMS)), total)
        least = _shuffled(builder, builder.insert_element(ir.Constant(_SUMS, None), arguments[3], _INT(0)), [0] * LANES)
        return builder.zext(
            builder.bitcast(builder.icmp_unsigned(">=", builder.load(total), least), ir.IntType(LANES)), _WORD
        )

    return numba.int64(codes, tables, numba.int64, numba.uint16, numba.int64), emit


def _define_prefetch(_typing: Any, array: Any, offset: Any) -> Any:
    """Start fetching the memory so many items into a contiguous array. It never faults, even past the end."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        _fetch(builder, _data(context, builder, signature, arguments, 0), arguments[1])
        return context.get_dummy_value()

    return numba.void(array, numba.int64), emit


lanes_reaching: Any = intrinsic(_define_lanes_reaching)
prefetch: Any = intrinsic(_define_prefetch)
