"""Which models a case uses."""

from dataclasses import dataclass

STANDARD = "standard"
BUILTIN = "builtin"


@dataclass(frozen=True)
class HubFile:
    repository: str
    revision: str
    name: str
    size: int
    sha256: str


@dataclass(frozen=True)
class PackInfo:
    source: str
    """`standard`, `builtin`, or the absolute path of a folder."""
    name: str
    fingerprint: str
    """A SHA-256 over the models and their preprocessing. Vectors compare only when it is the same."""
    dimension: int
    threshold: float
    """The cosine that the best of 13,000 strangers passes in about 1% of searches."""
    hashes: dict[str, str]


@dataclass(frozen=True)
class PackRecord:
    info: PackInfo
    vector_file: str
    provisional: bool
    """The case uses `builtin` only because the standard models could not be had."""
