"""Choosing a case's model pack, and changing it."""

import os
from contextlib import suppress
from dataclasses import replace

from faceapp.case.case import Case
from faceapp.case.ingest.redescribing import redescribe
from faceapp.case.models import default_source, recorded_pack
from faceapp.catalog import settings
from faceapp.core.errors import DownloadFailed, ModelError
from faceapp.core.progress import Progress
from faceapp.records.log import Action
from faceapp.records.packs import BUILTIN, STANDARD
from faceapp.vision.packs import Pack, load_pack, standard


def needs_download(source: str) -> bool:
    return source == STANDARD and not standard.is_downloaded()


def obtain(source: str, progress: Progress) -> Pack:
    if source == STANDARD:
        standard.download(progress)
    return load_pack(source)


def use_pack(case: Case, source: str, progress: Progress) -> None:
    """Make `source` the case's pack. Faces are described again if it differs; ids, names and verdicts stay."""
    with case.writing():
        _adopt(case, obtain(source, progress), False, progress)


def prepare_pack(case: Case, source: str | None, progress: Progress) -> None:
    """Settle the pack for an import. With no `source`, a case keeps its pack and a new case takes the default."""
    record = recorded_pack(case)
    if source or record is None:
        try:
            use_pack(case, source or default_source(), progress)
        except DownloadFailed as error:
            if record and not record.provisional:
                raise
            progress.say(str(error))
            if record is None:
                _adopt(case, load_pack(BUILTIN), True, progress)
    elif chosen := os.environ.get("FACEAPP_MODELS"):
        with suppress(ModelError):
            if load_pack(chosen).info.fingerprint != record.info.fingerprint:
                progress.say(f"The case keeps its models, {record.info.name}. To change them, give --models.")


def _adopt(case: Case, pack: Pack, provisional: bool, progress: Progress) -> None:
    record = recorded_pack(case)
    if record and record.info.fingerprint == pack.info.fingerprint:
        if (changed := replace(record, info=pack.info, provisional=provisional)) != record:
            with case.catalog.write() as db:
                settings.set_pack(db, changed)
                case.log(db, Action.MODELS, former_threshold=record.info.threshold, threshold=pack.info.threshold)
            if record.info.threshold != pack.info.threshold:
                progress.say(f"The threshold is now {pack.info.threshold}. It was {record.info.threshold}.")
    else:
        redescribe(case, pack, provisional, progress)
    case.memos.pack.forget()
    case.memos.pack.get((pack.info.fingerprint, pack.info.threshold), lambda: pack)
