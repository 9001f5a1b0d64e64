"""The ways in which a search can rank faces. A new one is a file here and a line in `_CLASSES`."""

from pkgutil import resolve_name

from faceapp.core.errors import FaceAppError
from faceapp.methods.base import Method

DEFAULT_METHOD = "embedding"

# By name, so that the window starts without loading what only another method needs.
_CLASSES = {
    "embedding": "faceapp.methods.embedding:Embedding",
}
METHOD_NAMES = tuple(_CLASSES)


def method_class(name: str) -> type[Method]:
    if name not in _CLASSES:
        raise FaceAppError(f"There is no method {name!r}. The methods are {', '.join(METHOD_NAMES)}.")
    found: type[Method] = resolve_name(_CLASSES[name])
    return found
