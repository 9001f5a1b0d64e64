"""A video as a result, in the player, and as a probe."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from faceapp.case import browsing
from faceapp.gui.evidence.player import Player
from faceapp.gui.look.privacy import privacy
from tests.support import cast
from tests.support.cases import add
from tests.support.recorders import record, stage
from tests.support.window import LEFT, click, click_tile, dialog, drop, files, settle

GUS, ABEL = "Gus_Gorvane", "Abel_Arvix"


@pytest.fixture
def clip(tmp_path):
    """Nobody at first. Then Gus walks by from 1 to 4 seconds, and Abel stands there from 2 on."""
    gus, abel = (cast.pixels(name)[45:205, 55:195] for name in (GUS, ABEL))
    actors = (gus, lambda n: (2 * n, 40) if 10 <= n < 40 else None), (abel, lambda n: (320, 40) if n >= 20 else None)
    return record(tmp_path / "hall" / "clip.mp4", stage(50, (480, 240), *actors))


def test_a_track_is_one_card_that_opens_a_player_at_its_face(qtbot, window, cast_case, clip):
    add(cast_case, clip)
    window.open_case(cast_case.folder)
    settle(qtbot, window)
    drop(window, files(cast.photo(GUS, 2)))
    view = settle(qtbot, window)
    cards = view.search.cards
    best = cards.candidates[0]
    assert (cards.badge(0), cards.candidates[1].band != "strong") == ("► 0:01–0:03", True)

    click_tile(qtbot, cards, 0, double=True)
    player = dialog(qtbot, window, Player)
    settle(qtbot, window)
    assert player.view.boxes == [best.face.box]
    np.testing.assert_array_equal(player.shown.frame.pixels, browsing.face_details(cast_case, best.face_id).pixels)
    for step in (player.forward, player.forward, player.forward, player.back):
        qtbot.mouseClick(step, LEFT)
    settle(qtbot, window)
    assert player.key.milliseconds == best.face.frame + 200
    click(qtbot, player, "Play")
    qtbot.waitUntil(lambda: not player.is_playing, timeout=30_000)
    assert (player.key.milliseconds, player.view.boxes) == (4900, [])
    player.activateWindow()
    qtbot.waitUntil(player.isActiveWindow)
    qtbot.keySequence(player, "Ctrl+Shift+H")
    assert privacy.hidden
    click(qtbot, player, "To the face")
    settle(qtbot, window)
    assert player.key.number == best.face.frame
    click(qtbot, player, "Review")
    assert settle(qtbot, window).review.comparison.play.isVisible()


def test_a_dropped_video_lists_its_people_and_one_is_searched_with_several_frames(qtbot, window, view, clip):
    drop(window, files(clip))
    page = settle(qtbot, window).search
    portraits = page.probe.people.portraits
    assert [portraits.item(place).text() for place in range(portraits.count())] == ["0:01–0:03", "0:02–0:04"]
    assert (page.probe.problem.isVisible(), page.result) == (False, None)
    qtbot.mouseClick(portraits.viewport(), LEFT, pos=portraits.visualItemRect(portraits.item(1)).center())
    settle(qtbot, window)
    assert page.result.candidates[0].person == ABEL
    qtbot.keyClick(portraits, Qt.Key.Key_Left)
    settle(qtbot, window)
    assert (len(page.result.probes), page.result.candidates[0].band != "strong") == (3, True)

    page.probe.frames.slider.setValue(4800)
    settle(qtbot, window)
    assert (len(page.result.probes), page.result.candidates[0].person, portraits.isVisible()) == (1, ABEL, True)
    drop(window, files(cast.photo(GUS, 2)))
    settle(qtbot, window)
    assert not portraits.isVisible()


def test_a_videos_shape_is_chosen_in_the_gallery(qtbot, window, case, clip):
    add(case, clip, models="builtin")
    window.open_case(case.folder)
    view = settle(qtbot, window)
    view.show_page(view.gallery)
    click_tile(qtbot, settle(qtbot, window).gallery.grid, 0)
    click(qtbot, settle(qtbot, window).gallery.inspector, "Shape…")
    asking = dialog(qtbot, window)
    asking.findChild(QComboBox).setCurrentText("16:9")
    click(qtbot, asking, "Read it again")
    settle(qtbot, window)
    assert browsing.photo_details(case, 1).photo.facts.height == 270
