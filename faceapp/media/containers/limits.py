"""How much a container may hold. A small file can be made to unpack without end."""

from faceapp.core.errors import OverLimit

DEEPEST = 8
MOST_MEMBERS = 2_000_000
MOST_BYTES = 4 * 10**12
MOST_GROWTH = 200
FREE_BYTES = 10**9
"""Any file may unpack to so much."""
MEMORY_BYTES = 2 * 10**9
"""Of one member, where it cannot be unpacked into the case."""
_LEAST_COST = 4096


def require_few_enough(members: int) -> None:
    if members > MOST_MEMBERS:
        raise OverLimit(f"It holds more than the limit of {MOST_MEMBERS:,} files")


def require_shallow(depth: int) -> None:
    if depth >= DEEPEST:
        raise OverLimit(f"Containers are read {DEEPEST} deep, and this one lies deeper")


def allowance_for(size: int) -> int:
    """The bytes that a file on the disk may unpack to, with all that is nested in it."""
    return min(max(MOST_GROWTH * size, FREE_BYTES), MOST_BYTES)


def cost_of(size: int) -> int:
    """Empty members take time too."""
    return max(size, _LEAST_COST)


class Allowance:
    def __init__(self, total: int) -> None:
        self.total = total
        self.spent = 0

    def require(self, count: int) -> None:
        if self.spent + count > self.total:
            raise OverLimit(
                f"It unpacks to more than the limit of {MOST_GROWTH} times its size, or {MOST_BYTES // 10**12} TB. "
                "If it is no trap, unpack it and import the folder"
            )

    def spend(self, count: int) -> None:
        self.require(count)
        self.spent += count
