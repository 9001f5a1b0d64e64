"""Details, marks, the choice for a second review, and the log as sentences."""

import pytest

from faceapp.case import browsing
from faceapp.case.activity import sentences
from faceapp.case.activity.reading import deeds
from faceapp.case.compare import leads, running
from faceapp.case.people import naming
from faceapp.case.review import reviewing
from faceapp.case.search.searching import reopen
from faceapp.case.upkeep import checking, describing
from faceapp.core.errors import FaceAppError
from faceapp.core.progress import Progress
from faceapp.records.details import Details, Exhibit
from faceapp.records.log import Action
from faceapp.records.verdicts import Mark
from tests.support import cast
from tests.support.cases import erase, find, on_disk, person, second_review, tamper
from tests.support.job import ABEL


def problems(case):
    return checking.check(case, Progress()).problems


@pytest.mark.parametrize(
    ("title", "folder"),
    [("Op Heron 24/117", "Op Heron 24-117"), ("..", "Case"), ("nul", "Case nul"), ("a: b?", "a- b")],
)
def test_any_title_gives_a_folder(title, folder):
    assert describing.folder_name(title) == folder


@pytest.mark.parametrize(
    "script",
    [
        "UPDATE galleries SET exhibit = 'X'",
        "UPDATE settings SET value = replace(value, 'Heron', 'Egret') WHERE key = 'details'",
        "UPDATE verdicts SET marks = replace(marks, 'ears', 'nose')",
    ],
)
def test_details_and_marks_are_under_the_audit_chain(job, script):
    describing.describe(job, Details("Op Heron"), {2: Exhibit("AW/2")})
    search = find(job, cast.photo(ABEL, 9))
    marks = [Mark("ears", 0, (40.0, 80.0), None)]
    reviewing.give_verdict(job, search.id, search.candidates[0].face_id, "Ann", 1, marks=marks)
    assert (list(reviewing.history(job, [search.id])[0].marks), problems(job)) == (marks, [])
    tamper(job.catalog, script)
    assert problems(job)


def test_giving_ones_name_does_not_make_one_a_blind_reviewer(job):
    search = find(job, cast.photo(ABEL, 9))
    describing.name_examiner(job, "Ann")
    with pytest.raises(FaceAppError, match="already seen"):
        second_review(job, search.id, "Ann")


def test_what_is_mixed_into_a_comparisons_second_review_has_other_probes(job):
    running.compare(job, 1, None, Progress())
    chosen = leads.pairs_to_review(job, 1)[0][:1]
    queue = reviewing.start_second_review(job, chosen, "Bob", [*chosen, reopen(job, 3).pairs[0]])
    assert (chosen[0] in queue, 4 <= len(queue) <= 6, len(reviewing.searches_in(queue))) == (True, True, 3)


def test_every_action_has_a_sentence():
    assert set(sentences._SENTENCES) == set(Action)


def test_the_log_has_names_and_paths_until_they_are_erased(job):
    describing.describe(job, Details(f"Looking for {ABEL}"), {2: Exhibit("1", f"Seized from {ABEL}")})
    search = find(job, cast.photo(ABEL, 9))
    found = next(each for each in search.candidates if not each.person)
    reviewing.give_verdict(job, search.id, found.face_id, "Ann", 2)
    naming.name_faces(job, [found.face_id], ABEL)
    said = [each.sentence for each in deeds(job)]
    assert ABEL in said[0]
    assert found.filing.path in said[0]
    erase(job, person_id=person(job, ABEL))
    said = " ".join(each.sentence for each in deeds(job))
    assert (ABEL in said, "not as faceapp writes it" in said, ABEL.encode() in on_disk(job)) == (False, False, False)
    assert (len(deeds(job)), problems(job)) == (len(browsing.log_entries(job)), [])


def test_whoever_saw_the_ranks_of_a_face_is_not_blind_when_it_is_searched_again(job):
    first = find(job, cast.photo(ABEL, 9))
    reviewing.give_verdict(job, first.id, first.candidates[0].face_id, "Bob", 2)
    with pytest.raises(FaceAppError, match="already seen"):
        second_review(job, find(job, cast.photo(ABEL, 9)).id, "Bob")
