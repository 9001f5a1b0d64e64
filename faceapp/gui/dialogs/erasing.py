"""Showing what an erasure takes and leaves, and letting the user add to it."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QWidget

from faceapp.case.erasure import erasing, erasure_words
from faceapp.case.erasure.erasure_leads import Leads, find_leads
from faceapp.case.erasure.erasure_plan import Plan, Target
from faceapp.case.evidence.thumbnails import Labels, Thumbnail
from faceapp.case.search.probes import MOST_PROBES
from faceapp.catalog.history.stored_probes import ProbeKey
from faceapp.core.progress import Progress
from faceapp.core.wording import printable
from faceapp.gui.dialogs.form import FormDialog
from faceapp.gui.dialogs.tick_grid import TickGrid
from faceapp.gui.look.privacy import privacy
from faceapp.gui.widgets.basics import STRETCH, Label, column, row, scrolled, tooltip
from faceapp.gui.widgets.tile_grid import TileGrid
from faceapp.gui.work.background import WorkQueue
from faceapp.gui.work.jobs import Job
from faceapp.gui.work.thumbnails import Thumbnails
from faceapp.gui.work.workspace import Workspace

_TILE = 92


def confirm_erasure(parent: QWidget, workspace: Workspace, what: str, target: Target) -> None:
    case = workspace.case

    def prepare(progress: Progress) -> tuple[Plan, Leads]:
        case.require_writable()
        plan = erasing.plan(case, target)
        return plan, find_leads(case, plan, progress)

    def ask(prepared: tuple[Plan, Leads]) -> None:
        dialog = ErasureDialog(parent, workspace, f"Erase {what} from the case?", *prepared)
        dialog.accepted.connect(lambda: start(dialog.plan, prepared[1]))
        dialog.open()

    def start(plan: Plan, leads: Leads) -> None:
        done = [f"Erased {erasure_words.what_goes(plan)}.", *erasure_words.what_stays(plan, leads, privacy.text)]
        workspace.jobs.start(
            Job.ERASE,
            lambda progress: erasing.erase(case, plan, progress),
            lambda _: workspace.said.emit(" ".join(done)),
            cancellable=False,
        )

    workspace.jobs.start(Job.PLAN_ERASURE, prepare, ask)


def _tile_id(key: ProbeKey) -> int:
    return key.search_id * MOST_PROBES + key.position


def _probe_key(tile_id: int) -> ProbeKey:
    return ProbeKey(*divmod(tile_id, MOST_PROBES))


class _Section(QWidget):
    def __init__(self, grid: TileGrid) -> None:
        super().__init__()
        self.grid = grid
        self._heading = Label(wrap=True)
        grid.setDragEnabled(False)
        self.setLayout(column(self._heading, grid, spacing=2))

    def show_ids(self, ids: list[int]) -> None:
        self._heading.set(f"{self.grid.accessibleName()} ({len(ids):,})")
        self.grid.setFixedHeight((_TILE + 30) * (1 if len(ids) <= 5 else 2))
        self.grid.show_ids(ids, keep_place=True)
        self.setVisible(bool(ids))


class ErasureDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, title: str, plan: Plan, leads: Leads) -> None:
        super().__init__(parent, title, "Erase")
        self._case = workspace.case
        self._target = plan.target
        self._leads = leads
        self.plan = plan
        self._queue = WorkQueue(self)
        pictures_queue = WorkQueue(self)
        for queue in (self._queue, pictures_queue):
            self.finished.connect(queue.stop)
        faces = workspace.face_thumbnails
        photos = workspace.photo_thumbnails
        probes = Thumbnails(self._probe_thumbnails, pictures_queue, batch=32)
        self.faces = _Section(TileGrid("Faces", faces, _TILE))
        self.photos = _Section(TileGrid("Whole photos, with their paths and dates", photos, _TILE))
        self.probes = _Section(TileGrid("Stored probes of past searches", probes, _TILE))
        why_kept = "Photos that another gallery has too" if plan.shared_photos else "Photos that show others too"
        self.kept = _Section(TileGrid(why_kept, photos, _TILE))
        self.likely_faces = TickGrid("Faces that may be this person: tick those that are", faces, _TILE)
        self.likely_probes = TickGrid("Stored probes that may be this person", probes, _TILE)
        self.likely_photos = TickGrid("Photos filed under the name, with no face found", photos, _TILE)
        offered = {
            self.likely_faces: leads.face_ids,
            self.likely_probes: [_tile_id(key) for key in leads.probes],
            self.likely_photos: leads.photo_ids,
        }
        sections = [_Section(grid) for grid in offered]
        self.names = {
            name: QCheckBox(f"Also take out the earlier name {privacy.text(name)}".replace("&", "&&"))
            for name in leads.earlier_names
        }
        self.every_path = QCheckBox("Also take the name out of paths away from the person's photos")
        self.summary = Label(wrap=True)
        goes = scrolled(column(Label("Goes", "heading"), self.faces, self.photos, self.probes, STRETCH))
        choices = (*sections, *self.names.values(), self.every_path)
        stays = scrolled(column(Label("Stays, unless ticked", "heading"), *choices, self.kept, STRETCH))
        for side in (goes, stays):
            side.setFixedSize(5 * _TILE + 40, 400)
        self.fill(row(goes, stays, spacing=16), self.summary)
        for section, (grid, ids) in zip(sections, offered.items(), strict=True):
            section.show_ids(ids)
            grid.ticks_changed.connect(self._plan_again)
        for box in (*self.names.values(), self.every_path):
            box.toggled.connect(self._plan_again)
        stays.setVisible(bool(plan.target.person_id or plan.shared_photos))
        self._show(plan)
        self.prefer_cancel()

    def _probe_thumbnails(self, tile_ids: list[int]) -> dict[int, Thumbnail]:
        keys = [_probe_key(tile_id) for tile_id in tile_ids]
        crops = erasing.probe_crops(self._case, keys)
        return {
            _tile_id(key): Thumbnail(jpeg, Labels(f"Search {key.search_id}"))
            for key, jpeg in zip(keys, crops, strict=True)
        }

    def _plan_again(self) -> None:
        target = replace(
            self._target,
            face_ids=sorted(self.likely_faces.ticked),
            photo_ids=[*self._target.photo_ids, *sorted(self.likely_photos.ticked)],
            probes=[_probe_key(tile_id) for tile_id in sorted(self.likely_probes.ticked)],
            other_names=[name for name, box in self.names.items() if box.isChecked()],
            every_path=self.every_path.isChecked(),
        )
        self.confirm.setEnabled(False)  # Only a plan that is on the screen can be confirmed.
        self._queue.ask(
            lambda: erasing.plan(self._case, target), self._show, lambda error: self.complaint.show_if_any(str(error))
        )

    def _show(self, plan: Plan) -> None:
        self.plan = plan
        self.faces.show_ids(plan.face_ids)
        self.photos.show_ids(plan.photo_ids)
        self.probes.show_ids([_tile_id(key) for key in plan.probes])
        reasons = sorted({erasure_words.WHY_A_PROBE_GOES[code] for code in plan.probes.values()})
        self.probes.setToolTip(f"Why: {'; '.join(reasons)}")
        self.kept.show_ids([*plan.kept_photos, *plan.shared_photos])
        unrelated = plan.redactions.unrelated_paths
        self.every_path.setVisible(bool(unrelated) or self.every_path.isChecked())
        self.every_path.setToolTip(tooltip(privacy.text("\n".join(map(printable, unrelated[:20])))))
        lines = [
            f"This erases {erasure_words.what_goes(plan)}. It cannot be undone. The originals are not touched.",
            *erasure_words.what_changes(plan),
            *erasure_words.what_stays(plan, self._leads, privacy.text),
        ]
        self.summary.set(" ".join(lines))
        self.confirm.setEnabled(True)
