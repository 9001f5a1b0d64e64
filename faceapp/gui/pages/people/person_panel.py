"""One person's page: who they are, what can be done with them, and its four tabs."""

from PySide6.QtWidgets import QTabWidget, QWidget

from faceapp.case.erasure.erasure_plan import Target
from faceapp.case.people import identity, rejecting
from faceapp.case.people.profile import Profile
from faceapp.case.people.timeline import span_of
from faceapp.case.search.probes import MOST_PROBES
from faceapp.core.wording import counted
from faceapp.gui.dialogs.erasing import confirm_erasure
from faceapp.gui.dialogs.merging import merge, name_someone
from faceapp.gui.dialogs.reporting import report_on
from faceapp.gui.pages.people.tabs import CompanionsTab, PicturesTab, WhenTab, WhereTab
from faceapp.gui.widgets.basics import STRETCH, Banner, Label, button, column, once_per_click, row
from faceapp.gui.work.workspace import Workspace
from faceapp.reports.report import Kind

_PROBES_BY_DEFAULT = 8


class PersonPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.profile: Profile | None = None
        self.name = Label(role="title", private=True)
        self.facts = Label(role="muted", private=True)
        self.rename = button("Name…", self._rename, "tag-outline", primary=True)
        search = button("Search", self._search, "magnify", "Search with the selected faces together, or with several")
        self.reject = button(
            "Not one person", once_per_click(self._reject), "close", "These faces will not be suggested together again"
        )
        report = button("Report…", self._report, "file-document-outline")
        erase = button("Erase…", self._erase, "delete-outline")
        same = button("See both…", self._merge, tip="Look at both sides' faces, and merge them if they are one")
        not_them = button("Not them", once_per_click(self._reject_resemblance), tip="It will not be suggested again")
        self.resemblance = Banner(same, not_them, private=True)
        self.pictures = PicturesTab(workspace)
        self.when = WhenTab(workspace)
        self.where = WhereTab(workspace)
        self.companions = CompanionsTab(workspace)
        self._tabs = {"Pictures": self.pictures, "When": self.when, "Where": self.where, "With whom": self.companions}
        self.tabs = QTabWidget()
        for title, tab in self._tabs.items():
            self.tabs.addTab(tab, title)
        actions = row(self.rename, search, self.reject, report, STRETCH, erase, spacing=6)
        self.setLayout(column(self.name, self.facts, actions, self.tabs, self.resemblance, grow=self.tabs, spacing=4))
        for action in (self.rename, search, self.reject, erase, same, not_them):
            action.setEnabled(not workspace.case.read_only)

    def show_profile(self, profile: Profile) -> None:
        self.profile = profile
        who = profile.who
        seen = profile.appearances
        self.name.set(who.name or (f"Unnamed, may be {who.resembles}" if who.resembles else "Unnamed"))
        galleries = ", ".join(each.name for each in self._workspace.status.galleries if each.id in who.gallery_ids)
        span = span_of(seen.moment[seen.is_confirmed == bool(who.name)])
        self.facts.set(" · ".join(filter(None, [counted(who.pictures, "picture"), galleries, span])))
        self.rename.setText("Rename…" if who.name else "Name…")
        self.reject.setVisible(not who.name and len(seen.face) > 1)
        self.resemblance.show_if_any(f"Looks like {who.resembles}, who is named in this case." if who.resembles else "")
        for tab in (self.pictures, self.when, self.where, self.companions):
            tab.show_profile(profile)
        for place, count in ((2, len(profile.places)), (3, profile.companion_count)):
            self.tabs.setTabText(place, list(self._tabs)[place] + (f" ({count:,})" if count else ""))

    def _rename(self) -> None:
        if self.profile:
            name_someone(self, self._workspace, self.profile)

    def _report(self) -> None:
        if self.profile:
            report_on(self, self._workspace, Kind.PERSON, self.profile.who.portrait)

    def _merge(self) -> None:
        if self.profile and self.profile.like:
            merge(self, self._workspace, [self.profile.like, self.profile.who.portrait])

    def _search(self) -> None:
        grid = self.pictures.confirmed if self.profile and self.profile.who.name else self.pictures.suggested
        spread = grid.ids[:: -(-len(grid.ids) // _PROBES_BY_DEFAULT) or 1].tolist()
        self._workspace.wants_search.emit((grid.selected_ids() or spread)[:MOST_PROBES])

    def _reject(self) -> None:
        if profile := self.profile:
            self._workspace.edit(
                lambda case: rejecting.reject_group(case, profile.who.portrait),
                lambda _: self._workspace.said.emit("The group is taken apart. Undo brings it back."),
            )

    def _reject_resemblance(self) -> None:
        if profile := self.profile:
            self._workspace.edit(lambda case: rejecting.reject_resemblance(case, profile.who.portrait))

    def _erase(self) -> None:
        workspace = self._workspace
        if (profile := self.profile) and profile.who.name:
            confirm_erasure(self, workspace, "this person", Target(person_id=profile.owner))
        elif profile:
            workspace.look_up(
                lambda case: identity.everyone_like(case, [profile.who.portrait]),
                lambda face_ids: confirm_erasure(self, workspace, "this group", Target(face_ids=face_ids)),
            )
