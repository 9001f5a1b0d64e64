"""What a reviewer is shown of a probe and of a candidate."""

from datetime import datetime

import numpy as np

from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.people import identity, naming
from faceapp.records.photos import DateSource, Taken
from faceapp.records.searches import Search

_SOURCES = {
    DateSource.DIGITIZED: "when it was digitized",
    DateSource.RECORDER: "by the recorder's clock",
    DateSource.SIDECAR: "by its sidecar",
    DateSource.TAKEOUT: "by Google Takeout",
    DateSource.FILE_NAME: "only by its file's name",
    DateSource.EARLIER: "or last edited",
}


def when(taken: Taken) -> str:
    """With its source, unless that is the camera's own tag."""
    moment = taken.at.date().isoformat() if taken.is_day_only else taken.at.isoformat(" ", "seconds")
    return f"{moment} ({_SOURCES[taken.source]})" if taken.source in _SOURCES else moment


def dated(taken: Taken | datetime | None) -> str:
    if taken is None:
        return "No date recorded"
    return f"Taken {when(taken) if isinstance(taken, Taken) else taken.isoformat(' ', 'seconds')}"


def other_faces(case: Case, face_id: int) -> list[int]:
    """The other faces that have this one's name now or, if it has none, that are grouped with it."""
    same = browsing.faces_once(case, np.array(identity.everyone_like(case, [face_id]), np.int64)).tolist()
    own = set(case.copies().faces.with_copies([face_id]).tolist())
    return [other for other in same if other not in own]


def probe_name(case: Case, search: Search) -> str:
    """The name that its probe has now, if that is a face of the case."""
    return naming.shared_name(case, [probe.face_id for probe in search.probes if probe.face_id])
