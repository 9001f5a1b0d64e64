"""The Attributes page: search by description, the weights, and how attributes relate."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QTabWidget

from faceapp.case.search import attributes, vocabulary
from faceapp.case.search.attributes import DescriptionResult, Weighting
from faceapp.core.wording import counted
from faceapp.gui.widgets.basics import EmptyState, Label, button, column, holder, panel, row
from faceapp.gui.widgets.evidence_grid import EvidenceGrid
from faceapp.gui.widgets.page import Page
from faceapp.gui.work.jobs import Job
from faceapp.gui.work.workspace import Workspace


class AttributesPage(Page):
    title = "Attributes"
    icon = "glasses"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._queue = workspace.queue()
        self._search_queue = workspace.queue()
        self._overrides: dict[str, float] = {}

    def build(self) -> None:
        from faceapp.gui.pages.attributes.attribute_charts import RelationMap
        from faceapp.gui.pages.attributes.weights_panel import WeightsPanel

        self.description = QLineEdit(placeholderText="Describe a face: glasses, grey hair, no beard")
        self.description.setAccessibleName("Description")
        self.description.returnPressed.connect(self.search)
        known = ", ".join(sorted(vocabulary.offered().values()))
        self._help = f"Attributes are estimates, and often wrong. These are known: {known}."
        self.outcome = Label(self._help, "muted", wrap=True)
        self.problem = Label(role="caution", wrap=True)
        self.problem.hide()
        self.results = EvidenceGrid("Faces that fit the description", self.workspace)
        self.weights = WeightsPanel(self.workspace)
        self.relations = RelationMap()

        asking = row(self.description, button("Find", self.search, "magnify", primary=True))
        legend = Label("Blue attributes tend to go together, and orange ones to exclude each other.", "muted")
        self.tabs = QTabWidget()
        self.tabs.addTab(
            holder(column(asking, self.problem, self.outcome, self.results, grow=self.results)), "Describe"
        )
        self.tabs.addTab(self.weights, "Weights")
        self.tabs.addTab(panel(column(self.relations, legend, grow=self.relations)), "Relations")
        text = "Sex, age, glasses and the like are guessed from each face, and only if you ask."
        start = button("Estimate them now", self._estimate, primary=True)
        self.set_content(column(self.tabs), EmptyState("glasses", "No attributes yet", text, start))
        self.show_empty(True)

    def refresh(self) -> None:
        self._queue.ask(lambda: attributes.weighting(self.workspace.case), self._show)

    def search(self) -> None:
        text = self.description.text()
        case = self.workspace.case
        self.results.show_ids([])
        self.outcome.set(self._help)

        def needs_estimates() -> bool:
            return bool(vocabulary.parse(text)) and attributes.unscored(case, case.snapshot().kept) > 0

        def go_on(needed: bool) -> None:
            # Behind another job the answer could be hours away: rank those that have estimates, and count the rest.
            if needed and not self.workspace.jobs.busy:
                self._estimate_then(lambda: self._rank(self.description.text()))
            else:
                self._rank(text)

        self._search_queue.ask(needs_estimates, go_on, self._refuse)

    def _rank(self, text: str) -> None:
        self._search_queue.ask(
            lambda: attributes.search_by_description(self.workspace.case, text), self._show_results, self._refuse
        )

    def _refuse(self, error: Exception) -> None:
        self.problem.show_if_any(str(error))

    def _estimate_then(self, done: Callable[[], None]) -> None:
        self.workspace.jobs.start(
            Job.ESTIMATE_ATTRIBUTES,
            self.workspace.apart(attributes.compute),
            lambda _: done(),
        )

    def _estimate(self) -> None:
        if self.workspace.status.faces > 1:
            self._estimate_then(self.refresh)
        else:
            self.workspace.said.emit("The case needs two faces at least. Import some photos first.")

    def _show(self, weighting: Weighting | None) -> None:
        self.show_empty(weighting is None)
        if weighting:
            self.weights.show_weighting(weighting)
            self.relations.show_relations(vocabulary.offered(), weighting.fitted.relations_, weighting.weights)
            if weighting.overrides != self._overrides and len(self.results.ids):
                self.search()
            self._overrides = weighting.overrides

    def _show_results(self, result: DescriptionResult) -> None:
        self.problem.hide()
        self.results.show_ids(result.face_ids)
        text = f"Ranked by how well they seem to fit: {', '.join(map(str, result.terms))}. Later faces may not fit."
        if doubtful := [str(term) for term in result.terms if term.attribute not in vocabulary.reliable()]:
            text += f" Estimates are poor for: {', '.join(doubtful)}."
        if result.unscored:
            text += f" {counted(result.unscored, 'face')} with no estimates yet could not be ranked."
        self.outcome.set(text)
