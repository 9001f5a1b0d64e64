"""Which model pack a case uses."""

import os
from dataclasses import replace

from faceapp.case.case import Case
from faceapp.catalog import settings
from faceapp.core.errors import FaceAppError, ModelError
from faceapp.core.resources import RESOURCES
from faceapp.records.packs import STANDARD, PackRecord
from faceapp.vision.packs import Pack, load_pack

PROVISIONAL_WARNING = "This case uses the built-in models for now. They miss many more faces than the standard ones."


def default_source() -> str:
    bundled = RESOURCES / "models"  # In an installer made for machines with no network.
    return os.environ.get("FACEAPP_MODELS") or (str(bundled) if bundled.is_dir() else STANDARD)


def recorded_pack(case: Case) -> PackRecord | None:
    with case.catalog.read() as db:
        return settings.pack(db)


def pack_of(case: Case, record: PackRecord | None) -> Pack:
    """The very models that the case was made with, wherever this computer keeps them."""
    if record is None:
        raise FaceAppError("This case has no photos yet. Import some first.")

    def find() -> Pack:
        trouble = "the pack there has changed"
        for source in dict.fromkeys([record.info.source, default_source(), STANDARD]):
            try:
                pack = load_pack(source)
            except ModelError as error:
                trouble = str(error) if source == record.info.source else trouble
                continue
            if pack.info.fingerprint == record.info.fingerprint:
                # The threshold is the case's own, so that editing a pack's file changes no band unseen.
                return replace(pack, info=replace(pack.info, threshold=record.info.threshold))
        raise ModelError(
            f"This case was made with the models {record.info.name!r} from {record.info.source}: "
            f"{trouble.rstrip('.')}. Say where they are now, or choose others: "
            "faceapp models use CASE PACK, or Case > Models in the window."
        )

    return case.memos.pack.get((record.info.fingerprint, record.info.threshold), find)
