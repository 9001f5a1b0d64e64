import json

from tests.support.job import ABEL
from tests.support.reports import text_of


def test_details_reports_their_check_and_the_log(faceapp, job, tmp_path):
    case = job.folder
    given = ("--title", "Op Heron 24/117", "--delete-by", "2001-02-03", "--gallery", "Phone A", "--exhibit", "AW/2")
    details = json.loads(faceapp("details", case, *given, "--json")[1])
    assert (details["title"], details["delete_by"]) == ("Op Heron 24/117", "2001-02-03")
    assert faceapp("details", case, "--delete-by", "soon")[0] != 0

    path = tmp_path / "report.pdf"
    for subject in (("--person", ABEL), ("--group", "1"), ("--gallery", "Phone A")):
        assert faceapp("report", case, *subject, path, "--paper", "letter", "--conclusion", "Mine.")[0] == 0
        assert all(each in text_of(path) for each in ("Op Heron 24/117", "AW/2", "Mine."))
    status, said, _ = faceapp("check", case, "--report", path)
    assert (status, "came from this case, and is unaltered" in said) == (0, True)
    path.write_bytes(path.read_bytes()[:-1])
    assert faceapp("check", case, "--report", path)[0] == 1

    found = faceapp("activity", case, "--find", "exported phone", "--json")[1].splitlines()
    assert [json.loads(line)["sentence"] for line in found] == ["Exported the PDF report of the gallery “Phone A”."]
