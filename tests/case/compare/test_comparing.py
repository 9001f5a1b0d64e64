import json
import shutil

import pytest

from faceapp.case import browsing
from faceapp.case.compare import leads, running, words
from faceapp.case.people import naming
from faceapp.case.review import outcomes, reviewing
from faceapp.case.search import probes, searching
from faceapp.case.upkeep import checking, galleries
from faceapp.core.errors import Cancelled, FaceAppError
from faceapp.core.progress import Progress
from faceapp.records.bands import Band, Limits
from faceapp.records.verdicts import Outcome
from tests.support import cast, data
from tests.support.cases import Listening, add, erase, on_disk, person, tamper
from tests.support.job import ABEL, BRAM, DOV, FINN, GUS, write_photo
from tests.support.reports import report_comparison

WANTED, PHONE_A, PHONE_B = 1, 2, 3


def compare(case, gallery=WANTED, other=None):
    return leads.table_of(case, running.compare(case, gallery, other, Progress()))


def strong(table):
    return {lead.title: lead.pictures for lead in table.leads if lead.band == Band.STRONG}


def problems(case):
    return checking.check(case, Progress()).problems


def test_a_list_against_the_phones_is_one_logged_run_with_everyone_in_it(job):
    table = compare(job)
    assert (strong(table), len(table.leads), table.leads[0].galleries) == ({ABEL: 3}, 3, ["Phone A"])
    assert "under one false strong lead is expected in all" in words.expectation(table)
    [entry] = [each for each in browsing.log_entries(job) if each.action in ("search", "comparison")]
    assert (entry.action, entry.details["people"], entry.details["strong"]) == ("comparison", 3, 1)
    assert (outcomes.past_searches(job), problems(job)) == ([], [])


def test_two_phones_share_one_unnamed_person(job):
    table = compare(job, PHONE_B, PHONE_A)
    assert [(lead.subject.name, lead.band, lead.pictures) for lead in table.leads[:1]] == [(None, "strong", 1)]
    assert (len(table.leads), table.count(Band.STRONG)) == (2, 1)


def test_a_picture_that_both_sides_hold_is_a_lead_and_says_so(job, job_folder):
    add(job, job_folder / "Wanted" / BRAM, gallery="Phone B")
    [lead] = [each for each in compare(job).leads if each.title == BRAM]
    assert (lead.band, lead.best.is_probe_picture, lead.galleries) == ("strong", True, ["Phone B"])


def test_every_strong_picture_is_counted_past_the_usual_length_of_a_list(job, tmp_path, monkeypatch):
    monkeypatch.setattr(running, "CANDIDATES", 2)
    add(job, cast.album(FINN), gallery="Phone B")
    assert strong(compare(job))[FINN] == 10


def test_a_name_with_two_looks_is_found_by_either(job, tmp_path):
    add(job, write_photo(tmp_path / "other.jpg", [DOV], 30), gallery="Wanted")
    naming.name_faces(job, [15], BRAM)
    table = compare(job)
    [lead] = [each for each in table.leads if each.title == BRAM]
    search = searching.reopen(job, lead.subject.search_id)
    assert (lead.pictures, search.probes[0].face_id, tuple(search.conditions.unlike_probes)) == (4, 15, (2,))


@pytest.mark.parametrize("people", [1, 20, 500, 20_000])
def test_a_run_expects_under_one_false_strong_lead_and_never_drops_what_is_strong_alone(people):
    limits = Limits.for_run(people)
    assert limits.strong * people < 1
    assert limits.band_of(0.01, 0.003) == (Band.STRONG if people <= 20 else Band.POSSIBLE)
    assert limits.band_of(0.01, 0.01) == Band.POSSIBLE
    assert limits.band_of(0.011, 0) != Band.STRONG


def test_new_evidence_outdates_a_run_and_the_next_shows_what_is_new_and_keeps_verdicts(job, tmp_path):
    first = compare(job)
    against_b = compare(job, other=PHONE_B)
    lead = first.leads[0]
    reviewing.give_verdict(job, lead.subject.search_id, lead.best.face_id, "First", 2)
    assert leads.outdated_runs(job) == []
    for number, name in enumerate((ABEL, FINN), 30):
        write_photo(tmp_path / "Phone C" / f"{number}.jpg", [name], number)
    add(job, tmp_path / "Phone C")
    assert leads.outdated_runs(job) == [first.run]
    again = compare(job)
    found = {each.title: (words.novelty(each), each.outcome) for each in again.leads if each.band == Band.STRONG}
    assert found == {ABEL: ("1 new", Outcome.SUPPORTED), FINN: ("New", Outcome.TO_REVIEW)}
    assert words.news(again).startswith("Since comparison 1: ")
    assert (leads.outdated_runs(job), strong(leads.table_of(job, 1))) == ([], {ABEL: 3})
    galleries.move_paths(job, [tmp_path / "Phone C"], "Phone B")
    assert against_b.run in leads.outdated_runs(job)


def test_once_the_best_candidate_is_excluded_the_next_is_due(job):
    lead = compare(job).leads[0]
    reviewing.give_verdict(job, lead.subject.search_id, lead.best.face_id, "First", -2)
    pairs, start = leads.pairs_to_review(job, 1)
    own = [pair.candidate.face_id for pair in pairs if pair.search.id == lead.subject.search_id]
    assert (len(own), own[0], start) == (2, lead.best.face_id, 1)
    assert leads.table_of(job, 1).leads[0].outcome == Outcome.TO_REVIEW


def test_leads_go_through_a_blind_review_that_whoever_ran_any_run_cannot_give(job):
    compare(job)
    job.user = "colleague"
    compare(job)
    pairs, _ = leads.pairs_to_review(job, 2)
    for name in ("examiner", "colleague"):
        with pytest.raises(FaceAppError, match="already seen"):
            reviewing.start_second_review(job, pairs, name)
    search, candidate = reviewing.start_second_review(job, pairs, "Second")[0]
    with pytest.raises(FaceAppError, match="second review"):
        leads.table_of(job, 2)
    assert not any("comparison" in each.details for each in browsing.log_entries(job))
    reviewing.give_verdict(job, search.id, candidate.face_id, "Second", 1)
    assert reviewing.history(job, [search.id])[0].blind


def test_review_shows_the_original_of_a_probe_though_only_its_crop_is_kept(job):
    frozen = searching.reopen(job, compare(job).leads[0].subject.search_id).probes[0]
    assert (frozen.is_crop, probes.reopen_probe(job, frozen).photo.frame.pixels.shape[0]) == (True, cast.SIDE)
    assert frozen.quality.eye_distance == pytest.approx(
        probes.probes_of_faces(job, [1])[0].quality.eye_distance, rel=0.02
    )


def test_a_photo_of_the_list_with_no_face_is_never_passed_over_silently(job, tmp_path):
    add(job, data.save(data.no_face(), tmp_path / "dark.png"), gallery="Wanted")
    assert "No face was found in 1 photo" in words.warnings_of(compare(job))[0]


def test_erasing_a_wanted_person_leaves_no_name_and_a_sound_record(job, tmp_path):
    compare(job)
    erase(job, person_id=person(job, ABEL))
    assert ABEL.encode() not in on_disk(job)
    assert [lead.title for lead in leads.table_of(job, 1).leads][-1] == "Erased"
    assert (leads.pairs_to_review(job, 1)[0], problems(job)) == ([], [])
    erase(job, gallery_id=WANTED)
    assert (BRAM.encode() in on_disk(job), problems(job), leads.outdated_runs(job)) == (False, [], [])
    for kind in ("pdf", "csv", "json"):
        assert report_comparison(job, 1, tmp_path / f"report.{kind}") == []


@pytest.mark.parametrize(
    "script",
    [
        "UPDATE comparisons SET people = 1",
        "UPDATE subjects SET person_id = NULL",
        "DELETE FROM subject_faces WHERE face_id = 1",
        "UPDATE candidates SET band = 'strong'",
        "UPDATE subjects SET new_faces = '[5]'",
    ],
)
def test_an_altered_run_shows_in_its_report(job, tmp_path, script):
    compare(job)
    tamper(job.catalog, script)
    assert report_comparison(job, 1, tmp_path / "report.json")
    assert json.loads((tmp_path / "report.json").read_bytes())["altered"]
    assert problems(job)


def test_what_cannot_be_compared_is_refused_and_a_cancelled_run_keeps_nothing(job, tmp_path, monkeypatch):
    add(job, shutil.copyfile(data.save(data.no_face(), tmp_path / "sky.png"), tmp_path / "empty.png"), gallery="Empty")
    for sides, reason in (((1, 1), "two different"), ((4, 1), "has no faces"), ((1, 4), "no faces to look among")):
        with pytest.raises(FaceAppError, match=reason):
            compare(job, *sides)
    with pytest.raises(Cancelled):
        running.compare(job, WANTED, None, Listening(cancel_at=("Keeping the results", 0)))
    monkeypatch.setattr(running, "MOST_PEOPLE", 2)
    with pytest.raises(FaceAppError, match="has 3 people"):
        compare(job)
    assert leads.runs(job) == []


def test_a_stranger_added_to_the_list_is_not_found(job):
    add(job, cast.photo(GUS), gallery="Wanted")
    assert strong(compare(job)) == {ABEL: 3}


def lead_of(table, name):
    return next(each for each in table.leads if each.title == name)


def test_a_picture_forwarded_to_another_phone_is_news_there(job, job_folder):
    best = compare(job).leads[0].best
    add(job, best.path, gallery="Phone D")
    lead = lead_of(compare(job), ABEL)
    assert (lead.galleries, words.novelty(lead), lead.pictures) == (["Phone A", "Phone D"], "1 new", 3)
    assert words.news(compare(job)).endswith("nothing new.")


def test_a_strong_lead_does_not_hide_a_possible_one_on_another_phone(job, tmp_path):
    add(job, write_photo(tmp_path / "c.jpg", [ABEL], 30), gallery="Phone C")
    lead = compare(job).leads[0]
    [there] = [each for each in lead.found if each.gallery == "Phone C"]
    tamper(job.catalog, f"UPDATE candidates SET band = 'possible' WHERE band = 'strong' AND face_id = {there.face_id}")
    lead = leads.table_of(job, 1).leads[0]
    assert (words.galleries(lead), lead.pictures, lead.lesser_pictures) == ("Phone A, possibly Phone C", 3, 1)
    assert there.face_id in [pair.candidate.face_id for pair in leads.pairs_to_review(job, 1)[0]]
    assert [each.face_id for each in compare(job).leads[0].new] == [there.face_id], "It has become strong."


def test_a_verdict_follows_a_merge_and_so_does_the_lock_but_not_a_split(job):
    first = compare(job)
    lead = lead_of(first, ABEL)
    reviewing.give_verdict(job, lead.subject.search_id, lead.best.face_id, "Ann", 2)
    naming.name_faces(job, lead.subject.faces, BRAM)
    merged = lead_of(compare(job), BRAM)
    assert merged.outcome == Outcome.SUPPORTED
    with pytest.raises(FaceAppError, match="already seen"):
        reviewing.start_second_review(job, leads.pairs_to_review(job, 2)[0], "Ann")
    other = merged.found[1].face_id
    reviewing.give_verdict(job, merged.subject.search_id, other, "Ann", 2)
    naming.name_faces(job, lead.subject.faces, ABEL)
    split = compare(job)
    assert (lead_of(split, BRAM).judged, list(lead_of(split, ABEL).judged)) == ({}, [lead.best.face_id])


def test_what_is_erased_is_neither_a_lead_nor_called_not_found(job):
    compare(job)
    erase(job, gallery_id=PHONE_A)
    table = leads.table_of(job, 1)
    assert (words.state(lead_of(table, ABEL)), words.headline(table)[-8:]) == ("erased", "1 erased")
    assert any("been erased since" in line for line in words.warnings_of(table))


def test_an_erased_person_leaves_no_row_that_points_at_their_pictures(job):
    compare(job)
    erase(job, person_id=person(job, ABEL))
    table = leads.table_of(job, 1)
    assert (table.leads[-1].best, table.leads[-1].outcome, table.count(Band.STRONG)) == (None, Outcome.NO_LEAD, 0)


def test_no_look_of_a_name_is_left_out(job, monkeypatch):
    monkeypatch.setattr(running, "MAIN_LOOKS", 1)
    for name in (ABEL, FINN):
        naming.name_faces(job, lead_of(compare(job), name).subject.faces, "Gang")
    naming.name_faces(job, lead_of(compare(job), BRAM).subject.faces, "Gang")
    add(job, cast.photo(FINN, 5), gallery="Phone B")
    assert strong(compare(job)) == {"Gang": 4}


def test_only_evidence_that_reaches_its_galleries_outdates_a_run_even_after_an_erasure(job, job_folder):
    add(job, cast.photo(GUS), gallery="Last")
    run = compare(job, other=PHONE_B).run
    galleries.move_paths(job, [job_folder / "Phone A"], "Elsewhere")
    erase(job, gallery_id=4)
    assert leads.outdated_runs(job) == []
    add(job, job_folder / "Wanted" / BRAM, gallery="Phone B")
    assert leads.outdated_runs(job) == [run]
