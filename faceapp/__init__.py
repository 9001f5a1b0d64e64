"""Offline face search for investigators. The names here are the Python interface: see docs/python.md."""

import os
from importlib import import_module
from typing import TYPE_CHECKING

from faceapp.core.errors import Cancelled, FaceAppError, UnusableProbe
from faceapp.core.version import VERSION

if TYPE_CHECKING:
    from faceapp.api import (
        Activity,
        Band,
        Candidate,
        Case,
        Check,
        Comparison,
        Details,
        Erasure,
        Exported,
        Face,
        ImportSummary,
        Lead,
        Moved,
        Person,
        Photo,
        Progress,
        Relinked,
        ReportCheck,
        Search,
        Status,
        Training,
        download_models,
        evaluate,
        export_models,
        open_case,
        reproduce,
    )

__version__ = VERSION
__all__ = [
    "Activity",
    "Band",
    "Cancelled",
    "Candidate",
    "Case",
    "Check",
    "Comparison",
    "Details",
    "Erasure",
    "Exported",
    "Face",
    "FaceAppError",
    "ImportSummary",
    "Lead",
    "Moved",
    "Person",
    "Photo",
    "Progress",
    "Relinked",
    "ReportCheck",
    "Search",
    "Status",
    "Training",
    "UnusableProbe",
    "download_models",
    "evaluate",
    "export_models",
    "open_case",
    "reproduce",
]

# Both libraries read these once, when imported. Case work must never phone home.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Loaded at first use, since every worker and every `--help` imports this package."""
        if name not in __all__:
            raise AttributeError(f"module 'faceapp' has no attribute {name!r}")
        return getattr(import_module("faceapp.api"), name)

    def __dir__() -> list[str]:
        return sorted([*globals(), *__all__])
