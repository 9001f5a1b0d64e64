"""The ways in which a search can rank faces. A new one is a folder here and an entry in METHODS."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, NamedTuple

from faceapp.core.errors import FaceAppError

if TYPE_CHECKING:
    from faceapp.methods.base import Method

DEFAULT_METHOD = "embedding"


class Entry(NamedTuple):
    """What is known of a method before its libraries are loaded."""

    class_name: str
    """In the `method` module of the folder that has the method's name."""
    title: str
    needs_training: bool = True
    """If not, it searches with no index. One only saves time, and the case builds it unasked."""
    checked_against: str | None = DEFAULT_METHOD
    """A method that misses fewer people. Each search says how many more strong candidates that one finds."""


METHODS = {
    "embedding": Entry("Embedding", "Face recognition", needs_training=False, checked_against=None),
    "hierarchy": Entry("Hierarchy", "Tree learned from this case"),
    "fusion": Entry("Fusion", "Light and dark patterns"),
    "codewords": Entry("Codewords", "Parts of the face, and traits"),
}


def entry_of(name: str) -> Entry:
    if name not in METHODS:
        raise FaceAppError(f"There is no method {name!r}. The methods are {', '.join(METHODS)}.")
    return METHODS[name]


def self_indexing() -> list[str]:
    """The methods whose indexes the case builds unasked."""
    return [name for name, entry in METHODS.items() if not entry.needs_training]


def method_class(name: str) -> "type[Method[Any]]":
    found: type[Method[Any]] = resolve_name(f"faceapp.methods.{name}.method:{entry_of(name).class_name}")
    return found
