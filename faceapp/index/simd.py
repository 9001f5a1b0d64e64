"""Vector operations for the kernels, written as LLVM instructions, which it lowers to whatever the processor has."""

from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

LANES = 32

_WORD, _INT = ir.IntType(64), ir.IntType(32)
_WORDS, _FLOATS = ir.VectorType(_WORD, LANES), ir.VectorType(ir.FloatType(), LANES)


def _data(context: Any, builder: Any, signature: Any, arguments: Any, place: int) -> Any:
    return context.make_array(signature.args[place])(context, builder, arguments[place])


def _load(builder: Any, pointer: Any, offset: Any, kind: ir.VectorType) -> Any:
    return builder.load(builder.bitcast(builder.gep(pointer, [offset]), kind.as_pointer()), align=4)


def _in_every_lane(builder: Any, value: Any) -> Any:
    empty = ir.Constant(ir.VectorType(value.type, LANES), None)
    first = builder.insert_element(empty, value, _INT(0))
    return builder.shuffle_vector(first, empty, ir.Constant(ir.VectorType(_INT, LANES), None))


def _define_lanes_above(
    _typing: Any, codes: Any, scales: Any, planes: Any, block: Any, base: Any, slope: Any, bar: Any
) -> Any:
    """A bit for each lane of a block in which scale * (base - slope * distance) > bar.

    The distance is the sum of the Hamming distances between the face's 2 bit planes and the query's 4, each weighted
    by the values of the two bits. The arrays are contiguous: (blocks, words, 2, LANES), (blocks, LANES), (words, 4).
    """

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        codes, scales, planes = (_data(context, builder, signature, arguments, place) for place in range(3))
        block, words = arguments[3], builder.extract_value(planes.shape, 0)
        popcount = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(_WORDS, [_WORDS]), f"llvm.ctpop.v{LANES}i64"
        )
        total = cgutils.alloca_once_value(builder, ir.Constant(_WORDS, None))
        with cgutils.for_range(builder, words) as loop:
            start = builder.mul(builder.add(builder.mul(block, words), loop.index), _WORD(2 * LANES))
            face = [_load(builder, codes.data, builder.add(start, _WORD(bit * LANES)), _WORDS) for bit in range(2)]
            first = builder.mul(loop.index, _WORD(4))
            query = [builder.load(builder.gep(planes.data, [builder.add(first, _WORD(bit))])) for bit in range(4)]
            distance = ir.Constant(_WORDS, None)
            for power in range(4, -1, -1):
                distance = builder.add(distance, distance)
                for bit in (bit for bit in range(2) if 0 <= power - bit < 4):
                    differing = builder.xor(face[bit], _in_every_lane(builder, query[power - bit]))
                    distance = builder.add(distance, builder.call(popcount, [differing]))
            builder.store(builder.add(builder.load(total), distance), total)
        distance = builder.sitofp(builder.trunc(builder.load(total), ir.VectorType(_INT, LANES)), _FLOATS)
        base, slope, bar = (_in_every_lane(builder, value) for value in arguments[4:])
        scale = _load(builder, scales.data, builder.mul(block, _WORD(LANES)), _FLOATS)
        bound = builder.fmul(scale, builder.fsub(base, builder.fmul(slope, distance)))
        return builder.zext(builder.bitcast(builder.fcmp_ordered(">", bound, bar), ir.IntType(LANES)), _WORD)

    return numba.int64(codes, scales, planes, numba.int64, numba.float32, numba.float32, numba.float32), emit


def _define_prefetch(_typing: Any, array: Any, offset: Any) -> Any:
    """Start fetching the memory so many items into a contiguous array. It never faults, even past the end."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address = builder.gep(_data(context, builder, signature, arguments, 0).data, [arguments[1]])
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, _INT, _INT, _INT])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [builder.bitcast(address, cgutils.voidptr_t), _INT(0), _INT(3), _INT(1)])
        return context.get_dummy_value()

    return numba.void(array, numba.int64), emit


lanes_above: Any = intrinsic(_define_lanes_above)
prefetch: Any = intrinsic(_define_prefetch)
