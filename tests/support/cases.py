"""Short ways to fill and search a case."""

import sqlite3
from contextlib import closing

from faceapp.case.erasure import erasing
from faceapp.case.erasure.erasure_plan import Target
from faceapp.case.evidence import listing, thumbnails
from faceapp.case.evidence.listing import Items, Listing
from faceapp.case.ingest.importing import ImportOptions, import_photos
from faceapp.case.people import naming
from faceapp.case.people.grouping import update_groups
from faceapp.case.people.roll import roll_of
from faceapp.case.review import reviewing
from faceapp.case.search.probes import find_faces, read_probe_frame
from faceapp.case.search.searching import SearchOptions, reopen, search
from faceapp.core.progress import Progress
from faceapp.records.photos import PhotoFilter
from faceapp.vision.analysis import analyse_stream


class Listening(Progress):
    """Keeps what a job says, and can cancel it once a step has come far enough."""

    def __init__(self, cancel_at=None):
        super().__init__()
        self.messages, self.published, self._cancel_at = [], [], cancel_at

    def say(self, message):
        self.messages.append(message)

    def publish(self, update):
        self.published.append(update)

    def changed(self):
        if self._cancel_at and self.step.title.startswith(self._cancel_at[0]) and self.step.done >= self._cancel_at[1]:
            self.cancel()


def add(case, *paths, progress=None, **options):
    return import_photos(case, list(paths), ImportOptions(**options), progress or Progress())


def probe_in(case, path):
    """The largest face of a file."""
    return max(find_faces(case, read_probe_frame(str(path))), key=lambda probe: probe.face.box.area)


def find(case, path, **options):
    return search(case, [probe_in(case, path)], SearchOptions(**options))


def person(case, name):
    return next(each.id for each in naming.everyone(case) if each.name == name)


def erase(case, progress=None, **target):
    plan = erasing.plan(case, Target(**target))
    erasing.erase(case, plan, progress or Progress())
    return plan


def on_disk(case):
    return b"".join(path.read_bytes() for path in case.folder.rglob("*") if path.is_file())


def tamper(database, script):
    with closing(sqlite3.connect(database.path)) as db:
        db.executescript(script)
        assert db.total_changes


def analyse(pack, path):
    with path.open("rb") as file:
        return analyse_stream(pack, file, str(path))


def rename(case, person_ids, name):
    naming.name_people(case, [naming.faces_of(case, each)[0] for each in person_ids], name)


def listed(case, items=Items.FACES, **asked):
    """What the Gallery would show."""
    return listing.listed(case, Listing(items, **asked)).tolist()


def caption(case, face_id):
    return thumbnails.of_faces(case, [face_id])[face_id].labels.caption


def groups(case):
    """The faces of each unnamed group of two or more, once the groups are up to date."""
    update_groups(case, Progress())
    return [each.faces for each in roll_of(case, PhotoFilter()) if not each.who.name and len(each.faces) > 1]


def second_review(case, search_id, reviewer):
    return reviewing.start_second_review(case, reopen(case, search_id).pairs, reviewer)
