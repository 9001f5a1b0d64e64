from faceapp.case.search import caveats, several
from faceapp.case.search.probes import find_faces, read_probe_frame
from faceapp.case.search.ranking import SearchOptions
from faceapp.case.search.searching import search
from faceapp.core.progress import Progress
from tests.support.job import ABEL, DOV, EDDA, write_photo


def search_for(case, tmp_path, people, needs_all, **options):
    probes = find_faces(case, read_probe_frame(str(write_photo(tmp_path / "probe.jpg", people, 40))))
    return probes, several.search_for(case, probes, needs_all, SearchOptions(**options), Progress())


def test_any_lists_each_face_once_and_its_bands_allow_for_both_tries(job, tmp_path):
    probes, results = search_for(job, tmp_path, [ABEL, EDDA], needs_all=False)
    pairs = several.pairs_of(results)
    assert len({pair.candidate.face_id for pair in pairs}) == len(pairs) == 14
    assert sorted(pair.search.id for pair in pairs if pair.candidate.band == "strong") == [1, 1, 1, 1, 2, 2]
    assert several.headline_of(results) == "Strong candidates for 2 of the 2 faces"
    assert results[0].candidates[0].chance > 1.9 * search(job, probes[:1], SearchOptions()).candidates[0].chance


def test_all_finds_the_shared_pictures_even_where_each_alone_would_rank_others_first(job, tmp_path):
    _, results = search_for(job, tmp_path, [ABEL, DOV], needs_all=True, top=2)
    pairs = several.pairs_of(results)
    assert [pair.candidate.photo.id for pair in pairs] in ([5, 5, 6, 6], [6, 6, 5, 5])
    assert several.headline_of(results) == "2 pictures with all 2 strong"
    assert caveats.filters_of(results[0].conditions, {}) == ["pictures that may show all 2 faces"]


def test_one_face_of_a_picture_cannot_stand_for_two_people(job, tmp_path):
    _, results = search_for(job, tmp_path, [DOV, DOV], needs_all=True)
    assert several.headline_of(results) == "No picture with all 2 strong"
