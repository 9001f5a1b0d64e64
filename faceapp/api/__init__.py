"""The Python interface. Programs depend on its names, and on the fields that docs/python.md lists."""

from faceapp.api.case import Case, open_case
from faceapp.api.evaluating import evaluate, reproduce
from faceapp.api.models import download_models, export_models
from faceapp.api.results import (
    Activity,
    Candidate,
    Check,
    Comparison,
    Details,
    Erasure,
    Exported,
    Face,
    Lead,
    Person,
    Photo,
    Search,
    Status,
    Training,
)
from faceapp.case.ingest.summary import ImportSummary
from faceapp.case.upkeep.galleries import Moved
from faceapp.case.upkeep.relinking import Relinked
from faceapp.core.progress import Progress
from faceapp.records.bands import Band
from faceapp.reports.verifying import ReportCheck

__all__ = [
    "Activity",
    "Band",
    "Candidate",
    "Case",
    "Check",
    "Comparison",
    "Details",
    "Erasure",
    "Exported",
    "Face",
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
    "download_models",
    "evaluate",
    "export_models",
    "open_case",
    "reproduce",
]
