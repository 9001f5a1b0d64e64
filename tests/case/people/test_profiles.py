import json
from datetime import date
from xml.etree import ElementTree

import numpy as np
import pytest

from faceapp.case.overview import summary
from faceapp.case.overview.glance import glance_at
from faceapp.case.people import naming
from faceapp.case.people.census import Whom, take_census
from faceapp.case.people.companions import _overlapping, files_with_all
from faceapp.case.people.gazetteer import nearest_towns
from faceapp.case.people.profile import profile_of
from faceapp.case.people.roll import roll_of
from faceapp.case.people.timeline import span_of, timeline_of
from faceapp.case.review import reviewing
from faceapp.case.upkeep import galleries
from faceapp.catalog.grouping.sightings import UNDATED
from faceapp.core.errors import FaceAppError
from faceapp.records.photos import PhotoFilter
from faceapp.reports.map_formats import export_places
from tests.support import cast, data
from tests.support.cases import add, erase, find, groups, on_disk, person, second_review
from tests.support.job import ABEL, DOV, write_photo


def dov(case):
    return groups(case)[0][0]


def test_a_named_person_has_the_group_that_resembles_them_only_as_a_suggestion(job):
    found = profile_of(job, 1)
    assert (found.who.name, found.who.pictures, found.who.gallery_ids) == (ABEL, 1, (1,))
    assert sorted(found.appearances.is_confirmed.tolist()) == [False, False, False, True]
    assert span_of(found.appearances.moment) == "2024-03-02 to 2024-05-09"
    assert [(each.who.pictures, each.confirmed) for each in found.companions] == [(2, 0)]
    naming.name_people(job, [groups(job)[1][0]], ABEL)
    naming.name_people(job, [dov(job)], DOV)
    assert [(each.who.name, each.confirmed) for each in profile_of(job, 1).companions] == [(DOV, 2)]


def test_places_are_grouped_by_town_and_companions_ranked_by_distinct_pictures(job, job_folder, tmp_path):
    for number in range(3):  # Copies of the picture with Cora, with no position.
        pixels = data.pixels_of(job_folder / "Phone A" / "DCIM" / "IMG_4.jpg")
        data.save(pixels, tmp_path / "sent" / f"{number}.jpg", quality=50 + number)
    add(job, tmp_path / "sent")
    found = profile_of(job, dov(job))
    assert [(each.town, len(each.positions)) for each in found.places] == [
        ("Leeds, United Kingdom", 2),
        ("Paris, France", 1),
    ]
    assert [(each.who.resembles, each.who.pictures) for each in found.companions] == [(ABEL, 2), (None, 1)]
    assert (found.who.pictures, len(found.appearances.face)) == (4, 4)


def test_the_nearest_town_is_found_across_the_date_line_and_is_no_district():
    found = nearest_towns([(-16.43, -179.99), (48.886, 2.34)])
    assert [town.name for town, _ in found] == ["Labasa, Fiji", "Paris, France"]
    assert found[0][1] == pytest.approx(69, abs=3)


def test_the_roll_has_dates_galleries_and_companions_and_follows_a_filter(job):
    first, second, *rest = roll_of(job, PhotoFilter())
    assert (first.who.pictures, first.first.at.date(), first.last.at.date()) == (4, date(2024, 3, 1), date(2024, 6, 1))
    assert first.companions[0] == (second.group, 2)
    assert sorted(each.who.gallery_ids for each in rest) == [(1,), (1,), (1,), (2, 3), (3,)]
    later = list(roll_of(job, PhotoFilter((2,), date(2024, 5, 1))))
    assert [(each.group, each.who.pictures) for each in later[:1]] == [(first.group, 2)]
    assert len(later) == 3


def test_only_faces_in_view_at_once_are_together():
    photo, since, until = np.array([(1, 0, 10), (1, 5, 6), (1, 11, 20), (2, 0, 10), (1, 10, 11)]).T
    pairs = {tuple(pair) for pair in np.transpose(_overlapping(photo, since, until, np.array([1, 2]))).tolist()}
    assert {pair for pair in pairs if pair[0] != pair[1]} == {(1, 0), (2, 4)}


def test_the_pictures_that_several_people_share(job):
    census = take_census(job)
    assert [each.tolist() for each in files_with_all(job, census.owners[:2].tolist())] == [[5, 6], []]
    assert not len(files_with_all(job, [census.owners[0], person(job, ABEL)])[0])


@pytest.mark.parametrize(
    ("seconds", "periods"),
    [
        ([3601, 3 * 3600 + 5], ["1970-01-01 01:00", "1970-01-01 02:00", "1970-01-01 03:00"]),
        ([0, 86_400], ["1970-01-01", "1970-01-02"]),
        ([5, 86_400 * 70], ["1970-01", "1970-02", "1970-03"]),
    ],
)
def test_a_timeline_takes_the_finest_period_that_fits(seconds, periods):
    timeline = timeline_of(np.array([*seconds, UNDATED]))
    assert (timeline.periods, timeline.period_of.tolist()) == (periods, [0, len(periods) - 1, -1])


def test_places_export_as_geojson_and_as_kml_that_asks_for_nothing(job, tmp_path):
    galleries.rename(job, 2, '<img src="http://example.invalid/a">')
    export_places(job, dov(job), tmp_path / "places.geojson")
    first = json.loads((tmp_path / "places.geojson").read_bytes())["features"][0]
    assert first["geometry"]["coordinates"] == pytest.approx([-1.55, 53.8])
    assert (first["properties"]["status"], first["properties"]["taken"]) == ("suggested", "2024-03-01T10:30:00")
    export_places(job, dov(job), tmp_path / "places.kml")
    root = ElementTree.parse(tmp_path / "places.kml").getroot()
    assert [each.text for each in root.findall(".//{*}coordinates")][-1] == "2.3500000,48.8600000"
    assert not any("<" in (each.text or "") for each in root.iter())
    with pytest.raises(FaceAppError, match="has a position"):
        export_places(job, 2, tmp_path / "none.kml")


def test_the_overview_is_stored_by_an_import_and_follows_the_case(job, tmp_path):
    found = glance_at(job)
    assert found.is_counted
    assert [(name, each.photos, each.people, each.first, each.undated) for name, each in found.galleries] == [
        ("Phone A", 5, 3, "2024-03-01", 1),
        ("Phone B", 2, 2, "2023-12-24", 0),
        ("Wanted", 3, 3, None, 3),
    ]
    assert [(each.resembles, each.gallery_ids) for each in found.shared] == [(ABEL, (1, 2)), (None, (2, 3))]
    assert len(take_census(job).of(Whom.SHARED)) == found.shared_count == 2
    naming.name_people(job, [dov(job)], DOV)
    assert (glance_at(job).is_counted, glance_at(job, count_again=True).most_seen[0].name) == (False, DOV)


def test_an_erasure_takes_its_dates_out_of_the_stored_overview(job):
    erase(job, gallery_id=3)
    assert b"2023-12-24" not in on_disk(job)
    assert len(summary.up_to_date(job).galleries) == 2


def test_a_search_is_open_until_two_reviewers_agree_and_nothing_shows_during_a_blind_review(job, tmp_path):
    for _ in range(2):
        result = find(job, write_photo(tmp_path / "probe.jpg", [cast.PEOPLE[1]], 40), top=1)
    assert [(each.search.id, each.title, each.words) for each in glance_at(job).open_searches] == [
        (2, "probe.jpg", "1 strong, not reviewed")
    ]
    reviewing.give_verdict(job, 2, result.candidates[0].face_id, "First", 2)
    assert glance_at(job).open_searches[0].words_of_work == "Needs a second review"
    second_review(job, 2, "Second")
    for look in (glance_at, take_census, lambda case: profile_of(case, 1)):
        with pytest.raises(FaceAppError, match="second review"):
            look(job)
    reviewing.give_verdict(job, 2, result.candidates[0].face_id, "Second", 1)
    reviewing.finish_second_review(job)
    assert glance_at(job).open_searches == []
