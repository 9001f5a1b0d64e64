from types import SimpleNamespace

import pytest

from faceapp.case.case import Case
from faceapp.case.ingest import correcting
from faceapp.case.people import grouping, naming, rejecting
from faceapp.case.people.census import Whom, take_census
from faceapp.case.people.profile import profile_of
from faceapp.case.training import training
from faceapp.case.upkeep import checking
from faceapp.core.progress import Progress
from tests.support import cast, data
from tests.support.cases import add, erase, groups, person
from tests.support.job import ABEL, CORA, DOV, write_photo


@pytest.fixture
def of(job):
    """The faces of each unnamed group."""
    found = groups(job)
    assert list(map(len, found)) == [4, 3, 2, 2]
    return SimpleNamespace(**dict(zip(("dov", "abel", "cora", "edda"), [*found[:2], *sorted(found[2:])], strict=True)))


def resembling(case):
    census = take_census(case).of(Whom.RESEMBLING)
    return [(census.someone(row).resembles, census.someone(row).pictures) for row in range(len(census))]


def test_groups_are_there_after_an_import_and_outlive_the_case_being_closed(job):
    with Case(job.folder) as again:
        assert not grouping.is_due(again)
        assert resembling(again) == [(ABEL, 3)]
    assert (training.labels_of(job, job.snapshot()).people >= 0).sum() == 3  # They teach nothing.


def test_a_later_import_adds_to_them_and_a_copy_counts_once(job, of, tmp_path):
    original = write_photo(tmp_path / "more" / "new.jpg", [DOV], 30)
    data.save(data.pixels_of(original), tmp_path / "more" / "sent.jpg", quality=50)
    add(job, tmp_path / "more")
    assert groups(job)[0] == [*of.dov, 15, 16]
    assert take_census(job).someone(0).pictures == 5


def test_a_rejected_group_stays_apart_through_imports_and_new_models_until_it_is_undone(job, of, tmp_path):
    rejecting.reject_group(job, of.dov[0])
    assert not any(set(of.dov) & set(group) for group in groups(job))
    naming.undo(job)
    assert (grouping.is_due(job), groups(job)[0]) == (False, of.dov)

    rejecting.reject_group(job, of.dov[0])
    add(job, write_photo(tmp_path / "new.jpg", [DOV], 30))
    assert [len(set(of.dov) & set(group)) for group in groups(job) if 15 in group] == [1]
    checking.repair(job, Progress(), redetect=True)
    assert all(len(set(of.dov) & set(group)) < 2 for group in groups(job))
    naming.undo(job)
    assert groups(job)[0] == [*of.dov, 15]


def test_a_face_that_is_taken_out_does_not_come_back(job, of):
    rejecting.take_out(job, of.dov[:1])
    assert of.dov[1:] in groups(job)
    naming.undo(job)
    assert of.dov in groups(job)


def test_taking_a_face_from_a_named_person_is_one_step_and_it_is_not_suggested_for_them(job, of):
    naming.name_people(job, [of.abel[0]], ABEL)
    rejecting.take_out(job, of.abel[:1])
    grouping.update_groups(job, Progress())
    assert (resembling(job), len(profile_of(job, 1).appearances.face)) == ([], 3)
    naming.undo(job)
    assert profile_of(job, 1).appearances.is_confirmed.tolist() == [True] * 4


def test_a_resemblance_can_be_rejected_and_the_group_stays(job, of, tmp_path):
    rejecting.reject_resemblance(job, of.abel[0])
    add(job, write_photo(tmp_path / "new.jpg", [CORA], 30))
    assert (resembling(job), of.abel in groups(job)) == ([], True)
    naming.undo(job)
    assert resembling(job) == [(ABEL, 3)]


def test_namings_and_rejections_are_undone_in_their_order(job, of):
    naming.name_people(job, [of.dov[0], of.cora[0]], "Both")
    rejecting.reject_group(job, of.edda[0])
    naming.name_faces(job, [1], "Other")
    steps = [naming.undo(job) for _ in range(4)]
    assert [tuple(map(len, step)) for step in steps] == [(1, 0), (0, 2), (6, 0), (0, 0)]
    assert groups(job)[:2] == [of.dov, of.abel]


def test_dismissed_and_erased_faces_leave_their_groups(job, of):
    correcting.dismiss(job, of.dov[:1])
    erase(job, person_id=person(job, ABEL), face_ids=of.abel)
    assert sorted(groups(job)) == [of.dov[1:], of.cora, of.edda]
    assert resembling(job) == []


def test_grouping_that_a_rejection_overtakes_is_done_again(job, of, tmp_path):
    class Meddling(Progress):
        has_meddled = False

        def changed(self):
            if self.step.title == "Keeping the groups" and not self.has_meddled:
                self.has_meddled = True
                rejecting.reject_group(job, of.dov[0])

    add(job, cast.photo(DOV, 30), progress=Meddling())
    assert not grouping.is_due(job)
    assert all(len(set(of.dov) & set(group)) < 2 for group in groups(job))
