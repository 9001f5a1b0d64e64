"""The ways in which a search can rank faces. A new one is a file here and an entry in METHODS."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, NamedTuple

from faceapp.core.errors import FaceAppError

if TYPE_CHECKING:
    from faceapp.methods.base import Method


class Entry(NamedTuple):
    location: str
    """Loaded by name, so that nothing waits for the libraries of a method that it does not use."""
    title: str
    accuracy: str = ""


DEFAULT_METHOD = "embedding"
METHODS = {
    "embedding": Entry("embedding.method:Embedding", "Face model"),
    "hierarchy": Entry(
        "hierarchy.method:Hierarchy",
        "Learned tree",
        "Put the right person first in 69 of 100 test searches, trained on 12,800 named photos.",
    ),
    "fusion": Entry(
        "fusion.method:Fusion",
        "Fused textures",
        "Put the right person first in 83 of 100 test searches, trained on 12,800 named photos.",
    ),
    "codewords": Entry(
        "codewords.method:Codewords",
        "Patches and attributes",
        "Put the right person first in 88 of 100 easier test searches, for people with over 50 photos each.",
    ),
}


def method_class(name: str) -> "type[Method]":
    if name not in METHODS:
        raise FaceAppError(f"There is no method {name!r}. The methods are {', '.join(METHODS)}.")
    found: type[Method] = resolve_name(f"faceapp.methods.{METHODS[name].location}")
    return found
