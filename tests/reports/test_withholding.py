"""What the default PDF must not hold. Each check is also made of the full one, where it must find what it looks for."""

import numpy as np
import pypdfium2
import pytest
from pypdf import PdfReader

from faceapp.case import browsing, two_photos
from faceapp.case.compare import leads, running
from faceapp.case.people import naming
from faceapp.case.review import reviewing
from faceapp.case.search import probes, searching
from faceapp.core.progress import Progress
from faceapp.reports.report import Kind
from faceapp.reports.reporting import ReportOptions, Subject, write_report
from faceapp.vision.packs import load_pack
from tests.support import cast
from tests.support.cases import find
from tests.support.job import ABEL, DOV
from tests.support.reports import report_search, text_of


def faces_in(case, path):
    """How many the detector finds in the pictures that are stored in the file, whatever is drawn over them."""
    counts = []
    with pypdfium2.PdfDocument(path.read_bytes()) as document:
        for page in document:
            for picture in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
                pixels = np.array(picture.get_bitmap().to_pil().convert("RGB"))
                counts.append(len(load_pack("builtin").detector.detect(pixels)))
    return counts


def all_text(path):
    read = PdfReader(path)
    return f"{text_of(path)} {read.metadata} {read.outline}".replace(" ", "")


def test_the_default_pdf_holds_no_excluded_persons_name_path_or_picture(job, tmp_path):
    search = find(job, cast.photo(ABEL, 9))
    taken = next(each for each in search.candidates if each.filing.path.endswith("IMG_2.jpg") and each.band == "strong")
    [(_, both)] = browsing.photos_with_faces(job, [taken.photo.id])
    naming.name_faces(job, [each.id for each in both if each.id != taken.face_id], DOV)
    search = find(job, cast.photo(ABEL, 9))
    for each in search.candidates:
        is_taken = each.face_id == taken.face_id
        note = f"Beside {DOV}" if is_taken else "Lives in Elm Street"
        reviewing.give_verdict(job, search.id, each.face_id, "Ann", 2 if is_taken else -2, note)
    others = [each for each in search.candidates if each.photo.id != taken.photo.id]
    secrets = {DOV, "ElmStreet", *filter(None, (each.person for each in others))}
    secrets |= {text.replace(" ", "") for each in others for text in (each.filing.path, each.photo.facts.sha256)}

    report_search(job, search.id, tmp_path / "default.pdf")
    report_search(job, search.id, tmp_path / "full.pdf", is_full=True)
    assert {each for each in secrets if each in all_text(tmp_path / "full.pdf")} == secrets
    assert {each for each in secrets if each in all_text(tmp_path / "default.pdf")} == set()
    assert f"{len(search.candidates) - 1} are excluded" in text_of(tmp_path / "default.pdf")
    default, full = (faces_in(job, tmp_path / f"{name}.pdf") for name in ("default", "full"))
    assert len(default) == 5, "Two faces and two frames on the plate, and the probe again."
    assert (max(default), max(full), len(full)) == (1, 2, 5 + len(search.candidates))


def test_a_comparison_withholds_whoever_was_sought_and_excluded(job, tmp_path):
    lead = leads.table_of(job, running.compare(job, 1, None, Progress())).leads[0]
    for each in lead.found:
        reviewing.give_verdict(job, lead.subject.search_id, each.face_id, "Ann", -1)
    for is_full in (False, True):
        write_report(job, Subject(Kind.COMPARISON, 1), tmp_path / "a.pdf", ReportOptions(is_full=is_full))
        text = all_text(tmp_path / "a.pdf")
        assert (ABEL in text, "IMG_" in text, bool(faces_in(job, tmp_path / "a.pdf"))) == (is_full,) * 3


@pytest.mark.parametrize(("kind", "pictures"), [(Kind.PERSON, 1), (Kind.GALLERY, 0)])
def test_faces_that_are_only_suggested_are_left_to_the_full_version(job, tmp_path, kind, pictures):
    subject = Subject(kind, 1 if kind == Kind.PERSON else 2)
    for name, is_full in (("default", False), ("full", True)):
        write_report(job, subject, tmp_path / f"{name}.pdf", ReportOptions(is_full=is_full))
    assert len(faces_in(job, tmp_path / "default.pdf")) == pictures < len(faces_in(job, tmp_path / "full.pdf"))
    for suffix in ("csv", "json"):
        write_report(job, subject, tmp_path / f"a.{suffix}")
        assert "IMG_2.jpg" in (tmp_path / f"a.{suffix}").read_text(encoding="utf-8")


@pytest.mark.parametrize("subject", [Subject(Kind.PERSON, 1), Subject(Kind.GALLERY, 2), Subject(Kind.SEARCH, 1)])
def test_no_report_shows_someone_who_was_excluded_in_a_note_or_a_direct_comparison(job, tmp_path, subject):
    [own] = probes.probes_of_faces(job, [1])
    search = searching.search(job, [own], searching.SearchOptions())
    stranger = next(each for each in search.candidates if each.band == "weak" and each.filing.gallery.id == 2)
    naming.name_faces(job, [stranger.face_id], "Zed Stranger")
    reviewing.give_verdict(job, 1, search.candidates[0].face_id, "Ann", 2, "Not Zed Stranger: Mr Stranger has a mole")
    direct = two_photos.compare_directly(job, own, stranger.face_id)
    reviewing.give_verdict(job, direct.id, stranger.face_id, "Ann", -2)
    write_report(job, subject, tmp_path / "a.pdf")
    text = text_of(tmp_path / "a.pdf")
    assert ("has a mole" in text, "Stranger" in text, "Plate 2" in text) == (True, False, False)
