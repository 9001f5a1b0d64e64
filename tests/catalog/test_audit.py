import sqlite3
from contextlib import closing

import pytest

from faceapp.case import browsing
from faceapp.case.people import naming
from faceapp.case.review import reviewing
from faceapp.case.upkeep.checking import check
from faceapp.core.progress import Progress
from tests.support import data
from tests.support.cases import find

TAMPERING = {
    "edited": "UPDATE events SET user = 'someone' WHERE id = 2",
    "backdated": "UPDATE events SET at = '2001-01-01T00:00:00+00:00' WHERE id = 4",
    "removed": "DELETE FROM events WHERE id = 3",
    "removed and renumbered": "DELETE FROM events WHERE id = 3; UPDATE events SET id = id - 1 WHERE id > 3",
    "last removed": "DELETE FROM events WHERE id = (SELECT max(id) FROM events)",
    "all removed": "DELETE FROM events",
    "reordered": "UPDATE events SET id = -id WHERE id IN (2, 3); UPDATE events SET id = 5 + id WHERE id < 0",
    "verdict changed": "UPDATE verdicts SET level = -2",
}


@pytest.fixture
def busy_case(people_case):
    result = find(people_case, data.lfw("Tony_Blair", 9))
    reviewing.give_verdict(people_case, result.id, result.candidates[0].face_id, "Reviewer A", 2, "a private note")
    naming.name_faces(people_case, [1], "A Private Name")
    return people_case


@pytest.mark.parametrize("how", TAMPERING)
def test_tampering_is_caught(busy_case, how):
    assert check(busy_case, Progress(), originals=False).problems == []
    with closing(sqlite3.connect(busy_case.catalog.path)) as db:
        db.executescript(TAMPERING[how])
    assert "udit log" in check(busy_case, Progress(), originals=False).problems[0]


def test_entries_say_who_and_with_what_but_hold_no_names(busy_case, pack):
    naming_entry, verdict, search, *_ = entries = browsing.log_entries(busy_case)
    assert [(each.action, each.user) for each in (naming_entry, verdict, search)] == [
        ("naming", "examiner"),
        ("verdict", "Reviewer A"),
        ("search", "examiner"),
    ]
    assert search.details["models"]["embedder"] == pack.info.hashes["embedder"]
    assert not any(word in str(entries).lower() for word in ("private", "blair", ".jpg"))
