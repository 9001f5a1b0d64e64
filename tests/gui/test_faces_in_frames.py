"""What the window says of files whose faces lie in different frames or pages."""

import numpy as np
import pytest
from PIL import Image

from faceapp.case import browsing
from faceapp.case.people import naming
from tests.support import cast, data
from tests.support.cases import add
from tests.support.video import walking, write_video
from tests.support.window import click, click_tile, settle

NAMES = ("Abel_Arvix", "Finn_Fyrel")


@pytest.fixture(params=["clip.mp4", "pages.tiff"])
def one_after_the_other(request, case, tmp_path):
    """Photo 1 shows nobody, then one person, then the other."""
    shots, path = [cast.pixels(name, 9) for name in NAMES], tmp_path / request.param
    shots.insert(0, np.full_like(shots[0], 120))
    if path.suffix == ".mp4":
        write_video(path, [frame for shot in shots for frame in walking(shot, 6)])
    else:
        first, *rest = map(Image.fromarray, shots)
        first.save(path, save_all=True, append_images=rest)
    add(case, path, models="builtin")
    faces = browsing.photo_details(case, 1).all_faces
    for face, name in zip((faces[0], faces[-1]), NAMES, strict=True):
        naming.name_faces(case, [face.id], name)
    return faces


def test_people_who_never_share_a_frame_do_not_appear_together(qtbot, window, case, tmp_path, one_after_the_other):
    add(case, data.save(np.hstack([cast.pixels(name, 9) for name in NAMES]), tmp_path / "both.png"))
    for face in browsing.photo_details(case, 2).faces:
        naming.name_faces(case, [face.id], NAMES[face.box.x > 250])
    window.open_case(case.folder)
    view = settle(qtbot, window)
    view.show_page(view.people)
    people = settle(qtbot, window).people
    people.whom.setCurrentText("Named")
    settle(qtbot, window).people.wall.selectAll()
    settle(qtbot, window)
    assert people.together.text().startswith("They are together in 1 picture. Listed last: 1 file with each of them")
    assert list(people.shared.ids) == [2, 1]


def test_the_inspector_opens_on_a_face_and_reaches_the_others(qtbot, window, case, one_after_the_other):
    window.open_case(case.folder)
    view = settle(qtbot, window)
    view.show_page(view.gallery)
    view.gallery.items.setCurrentText("Photos")
    click_tile(qtbot, settle(qtbot, window).gallery.grid, 0)
    inspector = settle(qtbot, window).gallery.inspector
    assert inspector.name.text() == NAMES[0]

    inspector.frames.slider.setValue(0)
    settle(qtbot, window)
    assert inspector.name.text().startswith(f"{len(one_after_the_other)} faces ")
    for face in [*one_after_the_other, one_after_the_other[0]]:
        click(qtbot, inspector, "Next face")
        settle(qtbot, window)
        assert (inspector.face.id, inspector.details.frame) == (face.id, face.frame)
