"""The People page: named people, and suggested groups."""

from PySide6.QtWidgets import QTabWidget

from faceapp.case.people import naming
from faceapp.gui.pages.people.groups_panel import GroupsPanel
from faceapp.gui.pages.people.people_panel import PeoplePanel
from faceapp.gui.widgets.basics import button, column
from faceapp.gui.widgets.page import Page
from faceapp.gui.work.workspace import Workspace


class PeoplePage(Page):
    title = "People"
    icon = "account-multiple-outline"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._queue = workspace.queue()
        self.named = PeoplePanel(workspace)
        self.suggested = GroupsPanel(workspace)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.named, "Named")
        self.tabs.addTab(self.suggested, "Suggested")
        self.tabs.setCornerWidget(
            button("Undo naming", workspace.undo_naming, "undo", "Take back the last naming (Ctrl+Z)")
        )
        self.set_content(column(self.tabs))

    def refresh(self) -> None:
        self.show_empty(self.workspace.status.photos == 0)
        self._queue.ask(lambda: naming.everyone(self.workspace.case), self.named.show_people)
