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
_TWO_ROWS = ir.VectorType(_BYTE, 2 * LANES)
_GROUP = 8
"""Rows of a block that are summed at a time. A row holds one byte of each lane's code."""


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


def _has(context: Any, feature: str) -> bool:
    return f"+{feature}" in context.codegen().magic_tuple()[2].split(",")


def _call(builder: Any, name: str, *vectors: Any) -> Any:
    kind = ir.FunctionType(vectors[0].type, [vector.type for vector in vectors])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), vectors)


def _look_up(context: Any, builder: Any, table: Any, places: Any) -> Any:
    """For each lane, the entry of a table of 16 bytes at that lane's place."""
    if _has(context, "avx2"):
        return _call(builder, "llvm.x86.avx2.pshuf.b", _shuffled(builder, table, [*range(16)] * 2), places)
    # Spelled out in halves, which LLVM can turn into the 16-byte lookups of other processors.
    halves = [ir.Constant(_TABLE, None)] * 2
    for lane in range(LANES):
        entry = builder.extract_element(table, builder.extract_element(places, _INT(lane)))
        halves[lane // 16] = builder.insert_element(halves[lane // 16], entry, _INT(lane % 16))
    return builder.shuffle_vector(*halves, ir.Constant(ir.VectorType(_INT, LANES), [*range(LANES)]))


def _sums_by_row(context: Any, builder: Any, codes: Any, tables: Any, start: Any, first: Any) -> Any:
    """Each lane's sum over _GROUP rows of a block, from row `first`. The block's rows begin at `start`."""
    total = ir.Constant(_SUMS, None)
    for rows in (range(_GROUP // 2), range(_GROUP // 2, _GROUP)):
        part = ir.Constant(_BYTES, None)
        for row in (builder.add(first, _WORD(step)) for step in rows):
            for half, places in enumerate(_halves(builder, _load(builder, codes, builder.add(start, row), _BYTES))):
                table = _load(builder, tables, builder.add(builder.add(row, row), _WORD(half)), _TABLE)
                part = builder.add(part, _look_up(context, builder, table, places))
        total = builder.add(total, builder.zext(part, _SUMS))
    return total


def _sums_by_two_rows(_context: Any, builder: Any, codes: Any, tables: Any, start: Any, first: Any) -> Any:
    """The same with AVX-512, where one register holds two rows, and another their four tables."""
    part = ir.Constant(_TWO_ROWS, None)
    for step in range(0, _GROUP, 2):
        row = builder.add(first, _WORD(step))
        both = _load(builder, codes, builder.lshr(builder.add(start, row), _WORD(1)), _TWO_ROWS)
        four_tables = _load(builder, tables, builder.lshr(row, _WORD(1)), _TWO_ROWS)
        for half, places in enumerate(_halves(builder, both)):
            # A lookup stays within 16 bytes, so each row needs its table twice.
            spread = [16 * table + entry for table in (half, half, half + 2, half + 2) for entry in range(16)]
            found = _call(builder, "llvm.x86.avx512.pshuf.b.512", _shuffled(builder, four_tables, spread), places)
            part = builder.add(part, found)
    even, odd = (_shuffled(builder, part, [*range(lane, lane + LANES)]) for lane in (0, LANES))
    return builder.add(builder.zext(even, _SUMS), builder.zext(odd, _SUMS))


def _halves(builder: Any, packed: Any) -> tuple[Any, Any]:
    """The low and the high four bits of each byte."""
    kind = packed.type
    return builder.and_(packed, kind([15] * kind.count)), builder.lshr(packed, kind([4] * kind.count))


def _define_lanes_reaching(_typing: Any, codes: Any, tables: Any, block: Any, least: Any, ahead: Any) -> Any:
    """A bit for each lane of a block whose sum is `least` or more. Each half of each byte picks an entry of its table.

    The arrays are contiguous bytes: (blocks, width, LANES) and (width, 2, 16). The width is a multiple of _GROUP.
    Meanwhile the block `ahead` is fetched, a little at each step.
    """

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        codes, tables = (_data(context, builder, signature, arguments, place) for place in range(2))
        block, least, ahead = arguments[2:]
        sums = _sums_by_two_rows if _has(context, "avx512bw") else _sums_by_row
        width = builder.extract_value(tables.shape, 0)
        total = cgutils.alloca_once_value(builder, ir.Constant(_SUMS, None))
        with cgutils.for_range_slice(builder, _WORD(0), width, _WORD(_GROUP)) as (first, _):
            later = builder.mul(builder.add(builder.mul(ahead, width), first), _WORD(LANES))
            for line in range(0, _GROUP * LANES, 64):
                _fetch(builder, codes, builder.add(later, _WORD(line)))
            more = sums(context, builder, codes, tables, builder.mul(block, width), first)
            builder.store(builder.add(builder.load(total), more), total)
        bar = _shuffled(builder, builder.insert_element(ir.Constant(_SUMS, None), least, _INT(0)), [0] * LANES)
        reaching = builder.icmp_unsigned(">=", builder.load(total), bar)
        return builder.zext(builder.bitcast(reaching, ir.IntType(LANES)), _WORD)

    return numba.int64(codes, tables, numba.int64, numba.uint16, numba.int64), emit


def _define_prefetch(_typing: Any, array: Any, offset: Any) -> Any:
    """Start fetching the memory so many items into a contiguous array. It never faults, even past the end."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        _fetch(builder, _data(context, builder, signature, arguments, 0), arguments[1])
        return context.get_dummy_value()

    return numba.void(array, numba.int64), emit


def _define_lowest_bit(_typing: Any, bits: Any) -> Any:
    """The place of the lowest bit that is set."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], cgutils.false_bit)

    return numba.int64(numba.int64), emit


lowest_bit: Any = intrinsic(_define_lowest_bit)
lanes_reaching: Any = intrinsic(_define_lanes_reaching)
prefetch: Any = intrinsic(_define_prefetch)
