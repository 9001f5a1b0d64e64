"""Whether a file is a report that this case wrote, to the byte."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from faceapp.case import sealing
from faceapp.case.activity.names import Names
from faceapp.case.activity.sentences import exported
from faceapp.case.case import Case
from faceapp.catalog.history import audit, comparisons
from faceapp.core.errors import FaceAppError, reason_of
from faceapp.core.files.disk import is_file, on_disk, status_of
from faceapp.core.wording import counted, moment_in_words, printable
from faceapp.records.log import Action

ALTERED = "The case's record has been altered outside faceapp. Do not rely on this report."
_MOST_BYTES = 2 << 30


@dataclass(frozen=True)
class ReportCheck:
    is_genuine: bool
    conclusion: str
    notes: list[str]
    """What has happened in the case since, or what is wrong with its record."""


def verify_report(case: Case, path: Path) -> ReportCheck:
    """Each export's hash is in the log. A report also holds the hash of the entry before it, which tells its case."""
    case.require_sight()
    try:
        if status_of(path).st_size > _MOST_BYTES or not is_file(path):
            raise FaceAppError(f"{printable(path)} is no report: it is too large, or no file.")
        content = Path(on_disk(path)).read_bytes()
    except OSError as error:
        raise FaceAppError(f"Cannot read {printable(path)}: {reason_of(error)}.") from error
    digest = hashlib.sha256(content).hexdigest()
    with case.catalog.read() as db:
        problems = sealing.problems(case, db)
        events = audit.latest(db)
        entry = next(
            (each for each in events if each.action == Action.EXPORT and each.details.get("sha256") == digest), None
        )
        if entry:
            what = exported(entry.details, Names(db, [entry]))
            own = {*entry.searches, *comparisons.search_ids(db, entry.details.get("comparison", 0))}
    if entry and problems:
        return ReportCheck(
            False, "The log has this file, but the case's record has been altered, so that proves nothing.", problems
        )
    if entry:
        later = [each for each in events if each.id > entry.id]
        verdicts = sum(each.action == Action.VERDICT and not own.isdisjoint(each.searches) for each in later)
        erasures = sum(each.action == Action.ERASURE for each in later)
        notes = [
            f"Since it was written, {counted(verdicts, 'more verdict has', 'more verdicts have')} been given."
        ] * bool(verdicts)
        notes += ["Since it was written, something has been erased from the case. It may still show that."] * bool(
            erasures
        )
        made = f"written by {entry.user} at {moment_in_words(entry.at)}, as entry {entry.id} of the log"
        return ReportCheck(True, f"This file came from this case, and is unaltered. It is {what}, {made}.", notes)
    claimed = set(re.findall(rb"\b[0-9a-f]{64}\b", content))
    if any(str(each.hash).encode() in claimed for each in events):
        conclusion = (
            "This file names this case, but is not as the case wrote it. It has been altered or saved again by another "
            "program, or it was written from a copy of the case or while that was read-only."
        )
        return ReportCheck(False, conclusion, problems)
    return ReportCheck(False, "This file did not come from this case, or has been altered.", problems)
