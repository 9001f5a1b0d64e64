"""What the window does when a page asks for a source, for copies, or for the menu."""

from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QMenu, QWidget

from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.erasure.erasure_plan import Target
from faceapp.case.evidence import remarking
from faceapp.case.ingest import correcting
from faceapp.core.progress import Progress
from faceapp.core.wording import counted, printable
from faceapp.gui.dialogs.erasing import confirm_erasure
from faceapp.gui.dialogs.form import choose_folder
from faceapp.gui.dialogs.naming import name_faces
from faceapp.gui.dialogs.two_photos import compare_faces
from faceapp.gui.evidence.copies import unfold
from faceapp.gui.evidence.moving import move_photos
from faceapp.gui.evidence.notes import edit_note
from faceapp.gui.evidence.player import play
from faceapp.gui.evidence.viewer import Viewer
from faceapp.gui.look.privacy import privacy
from faceapp.gui.work.jobs import Job
from faceapp.gui.work.requests import Browse, Menu
from faceapp.gui.work.workspace import Workspace
from faceapp.records.photos import Photo
from faceapp.reports.evidence_copies import export_copies


class EvidenceActions(QObject):
    def __init__(self, view: QWidget, workspace: Workspace) -> None:
        super().__init__(view)
        self._workspace = workspace
        workspace.wants_source.connect(self.open_source)
        workspace.wants_copies.connect(self._unfold)
        workspace.wants_menu.connect(self._ask_for_menu)

    @property
    def _is_locked(self) -> bool:
        """A source gives names and files away to a blind reviewer."""
        return self._workspace.case.second_review is not None

    def open_source(self, browse: Browse) -> None:
        """A video opens in the player."""
        one = int(browse.ids[browse.position])

        def show(found: list[Photo]) -> None:
            if found and found[0].facts.is_video:
                review = browse.review and partial(browse.review, browse.position)
                play(browse.asker, self._workspace, found[0].id, one if browse.are_faces else None, review)
            elif not browse.asker.findChildren(Viewer, options=Qt.FindChildOption.FindDirectChildrenOnly):
                Viewer(self._workspace, browse).open()

        def photos(case: Case) -> list[Photo]:
            photo_ids = browsing.photos_of(case, [one]) if browse.are_faces else [one]
            return browsing.copies_of(case, photo_ids, whole_stack=False)

        if not self._is_locked:
            self._workspace.look_up(photos, show)

    def _unfold(self, browse: Browse) -> None:
        unfold(browse.asker, self._workspace, [int(browse.ids[browse.position])], browse.are_faces)

    def _ask_for_menu(self, asked: Menu) -> None:
        browse = asked.browse

        def facts(case: Case) -> tuple[bool, bool]:
            """Whether all are flagged, and whether the one under the pointer has copies."""
            said = remarking.remarks_on(case, asked.chosen[:500], browse.are_faces)
            folding = case.copies().faces if browse.are_faces else case.copies().photos
            return all(each.is_flagged for each in said), folding.count(int(browse.ids[browse.position])) > 0

        if not self._is_locked:
            self._workspace.look_up(facts, lambda found: self._show_menu(asked, *found))

    def _show_menu(self, asked: Menu, are_flagged: bool, has_copies: bool) -> None:
        workspace = self._workspace
        browse = asked.browse
        parent = browse.asker
        chosen = asked.chosen
        are_faces = browse.are_faces
        is_one = len(chosen) == 1
        can_write = not workspace.case.read_only
        are_kept = are_faces and not asked.are_dismissed
        flag = partial(remarking.flag, ids=chosen, are_faces=are_faces, is_flagged=not are_flagged)
        dismiss = partial(correcting.dismiss, face_ids=chosen, dismissed=not asked.are_dismissed)
        sections: list[list[tuple[str, Callable[[], object], bool]]] = [
            [(text, act, True) for text, act in asked.own_actions],
            [
                ("Open the source", partial(self.open_source, browse), not isinstance(parent, Viewer)),
                ("Show the copies", partial(self._unfold, browse), has_copies),
            ],
            [
                (
                    "Search with this face" if is_one else "Search with these together",
                    partial(workspace.wants_search.emit, chosen),
                    can_write,
                ),
                *[("Compare these two", partial(compare_faces, workspace, *chosen), can_write and are_kept)]
                * (len(chosen) == 2),
                ("Show this person", partial(workspace.wants_person.emit, chosen[0]), is_one and are_kept),
                ("Name…", partial(name_faces, parent, workspace, chosen), can_write),
            ]
            * are_faces,
            [
                ("Take the flag off" if are_flagged else "Flag", partial(workspace.edit, flag), can_write),
                ("Note…", partial(edit_note, parent, workspace, chosen[0], are_faces), is_one and can_write),
                ("Export verified copies…", partial(self._export, parent, chosen, are_faces), True),
            ],
            [
                *[("Dismiss: not a face" if are_kept else "Restore", partial(workspace.edit, dismiss), can_write)]
                * are_faces,
                ("Move to another gallery…", partial(self._move, asked), can_write),
                (f"Erase the {'photo' if is_one else 'photos'} from the case…", partial(self._erase, asked), can_write),
            ],
        ]
        menu = QMenu(parent)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for section in filter(None, sections):
            menu.addSeparator()
            for text, act, is_enabled in section:
                menu.addAction(text, partial(_call, act)).setEnabled(is_enabled)
        menu.popup(asked.at)

    def _export(self, parent: QWidget, chosen: list[int], are_faces: bool) -> None:
        workspace = self._workspace

        def start(within: Path) -> None:
            def work(progress: Progress) -> str:
                folder = next(path for number in count(1) if not (path := within / f"Export {number}").exists())
                photo_ids, face_ids = ([], chosen) if are_faces else (chosen, [])
                done = export_copies(workspace.case, photo_ids, face_ids, folder, progress)
                return f"{done.sentence()} They are in {privacy.text(printable(folder))}."

            workspace.jobs.start(Job.EXPORT, work, workspace.said.emit)

        choose_folder(parent, "Where should the folder of copies go?", start)

    def _move(self, asked: Menu) -> None:
        source_id = next(iter(asked.where.gallery_ids), None)
        self._workspace.look_up(
            partial(_photos_meant, asked), lambda ids: move_photos(asked.browse.asker, self._workspace, ids, source_id)
        )

    def _erase(self, asked: Menu) -> None:
        def confirm(ids: list[int]) -> None:
            confirm_erasure(asked.browse.asker.window(), self._workspace, counted(len(ids), "photo"), Target(ids))

        self._workspace.look_up(partial(_photos_meant, asked), confirm)


def _photos_meant(asked: Menu, case: Case) -> list[int]:
    photo_ids = browsing.photos_of(case, asked.chosen) if asked.browse.are_faces else asked.chosen
    return browsing.with_copies(case, photo_ids, asked.where)


def _call(act: Callable[[], object]) -> None:
    """Without the state that Qt would pass to an action."""
    act()
