"""The Attributes page: who fits a description, and how much each trait counts."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QLineEdit, QTabWidget

from faceapp.case.looks import attributes, description, traits, vocabulary
from faceapp.case.looks.attributes import Weighting
from faceapp.case.looks.description import MOST_LISTED, Fits
from faceapp.case.looks.vocabulary import Term
from faceapp.core.errors import FaceAppError
from faceapp.core.wording import counted
from faceapp.gui.pages.attributes.chips import Chips
from faceapp.gui.pages.attributes.fit_grid import FitGrid
from faceapp.gui.pages.attributes.sliders import Sliders
from faceapp.gui.widgets.basics import EmptyState, Label, button, column, holder, panel, row
from faceapp.gui.widgets.page import Page
from faceapp.gui.work.jobs import Job
from faceapp.gui.work.workspace import Workspace

_HOW = "Click a trait once if they have it, and twice if they do not. More bars mean a surer estimate."
_PURPOSE = "For when there is no photo, only a witness's words. Type them, or pick traits on the left."


class AttributesPage(Page):
    title = "Attributes"
    icon = "glasses"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._queue = workspace.queue()
        self._search_queue = workspace.queue()
        self._ranking = workspace.queue()
        self._weighting: Weighting | None = None
        self.fits: Fits | None = None

    def build(self) -> None:
        from faceapp.gui.pages.attributes.attribute_charts import RelationMap
        from faceapp.gui.pages.attributes.weights_panel import WeightsPanel

        workspace = self.workspace
        self.description = QLineEdit(placeholderText="Such as: old man with glasses and a beard")
        self.description.setAccessibleName("Description")
        self.chips = Chips()
        self.headline = Label(role="title")
        self.outcome = Label(role="muted", wrap=True)
        self.problem = Label(role="caution", wrap=True)
        self.near = QCheckBox("Also list near misses")
        self.results = FitGrid(workspace)
        self.sliders = Sliders(workspace)
        self._weights_panel = panel(column(self.sliders), 236)
        self.weights = WeightsPanel(workspace)
        self.relations = RelationMap()

        asking = row(
            self.description, button("Find", self.search, "magnify", primary=True), button("Clear", self._clear)
        )
        found = column(self.headline, self.outcome, self.results, self.near, grow=self.results, spacing=4)
        right = column(asking, self.problem, row(found, self._weights_panel, grow=found), spacing=6)
        picking = panel(column(Label(_HOW, "muted", wrap=True), self.chips, grow=self.chips), 310)
        legend = Label("Blue attributes tend to go together, and orange ones to exclude each other.", "muted")
        self.advanced = QTabWidget()
        self.advanced.addTab(self.weights, "Entropy weights")
        self.advanced.addTab(panel(column(self.relations, legend, grow=self.relations)), "Relations")
        self.tabs = QTabWidget()
        self.tabs.addTab(holder(row(picking, right, grow=right, spacing=12)), "Find by description")
        self.tabs.addTab(self.advanced, "Advanced")
        text = (
            "Find people from a description such as “old man with glasses”. Sex, age, hair and the like are first "
            "guessed from each face, and only if you ask."
        )
        start = button("Estimate them now", self._estimate, primary=True)
        self.set_content(column(self.tabs), EmptyState("glasses", "Who fits a description?", text, start))
        self.show_empty(True)
        self.description.returnPressed.connect(self.search)
        self.chips.changed.connect(self._on_chips)
        self.near.toggled.connect(self._rank)
        self.sliders.moved.connect(self._rank)
        workspace.erased.connect(self._clear)
        self._clear()

    def refresh(self) -> None:
        self._queue.ask(lambda: attributes.weighting(self.workspace.case), self._show_weighting)

    def search(self) -> None:
        try:
            terms = vocabulary.parse(self.description.text())
        except FaceAppError as error:
            self.chips.show_terms([])
            self._refuse(error)
        else:
            self.chips.show_terms(terms)
            self._find(terms)

    def _on_chips(self) -> None:
        self.description.setText(", ".join(map(str, self.chips.terms())))
        self._find(self.chips.terms())

    def _clear(self) -> None:
        self.description.clear()
        self.chips.show_terms([])
        self._show_fits(None)

    def _find(self, terms: list[Term]) -> None:
        case = self.workspace.case

        def search() -> None:
            self._search_queue.ask(lambda: description.search(case, terms), self._show_fits, self._refuse)

        def go_on(unscored: int) -> None:
            # Behind another job the answer could be hours away: rank those that have estimates, and count the rest.
            if unscored and not (self.workspace.jobs.busy or case.read_only):
                self._estimate_then(self.search)
            else:
                search()

        self._show_fits(None)
        if terms:
            self.headline.set("Looking…")
            self._search_queue.ask(lambda: attributes.unscored(case, case.snapshot().kept), go_on, self._refuse)

    def _refuse(self, error: Exception) -> None:
        self._show_fits(None)
        self.problem.show_if_any(str(error))

    def _estimate_then(self, done: Callable[[], None]) -> None:
        self.workspace.jobs.start(Job.ESTIMATE_ATTRIBUTES, self.workspace.apart(attributes.compute), lambda _: done())

    def _estimate(self) -> None:
        if self.workspace.status.faces > 1:
            self._estimate_then(self.refresh)
        else:
            self.workspace.said.emit("The case needs two faces at least. Import some photos first.")

    def _show_weighting(self, weighting: Weighting | None) -> None:
        self._weighting = weighting
        self.show_empty(weighting is None)
        if weighting:
            self.weights.show_weighting(weighting)
            self.relations.show_relations(vocabulary.offered(), weighting.fitted.relations_, weighting.weights)
            if fits := self.fits:  # Faces may have come, gone or been named.
                self._search_queue.ask(
                    lambda: description.fit(self.workspace.case, fits.terms), self._show_again, self._refuse
                )

    def _show_again(self, fits: Fits) -> None:
        self._show_fits(fits, keep_place=True)

    def _show_fits(self, fits: Fits | None, keep_place: bool = False) -> None:
        self.fits = fits
        self._search_queue.drop_answers()
        self._ranking.drop_answers()
        self.problem.hide()
        if not keep_place:
            self.results.show_ids([])
        self._weights_panel.setVisible(fits is not None)
        self.near.setVisible(bool(fits and fits.near_misses))
        self.headline.set(_headline(fits) if fits else "Who fits a description?")
        self.outcome.set(_limits(fits) if fits else _PURPOSE)
        if fits and self._weighting:
            self.near.setText(
                f"Also list {counted(fits.near_misses, 'near miss', 'near misses')}, with one trait in doubt"
            )
            self.sliders.show_terms(fits.terms, self._weighting)
            self._rank(keep_place=keep_place)

    def _rank(self, _: bool = False, keep_place: bool = False) -> None:
        if fits := self.fits:
            asked = (self.sliders.weights, self.near.isChecked())
            self._ranking.ask(
                lambda: fits.ranked(*asked), lambda listed: self.results.show_listed(fits.terms, listed, keep_place)
            )


def _headline(fits: Fits) -> str:
    return (
        f"{counted(fits.people, 'person seems', 'people seem')} to fit" if fits.people else "Nobody seems to fit it all"
    )


def _limits(fits: Fits) -> str:
    parts = ["These are guesses from pictures. Someone who is not listed is not cleared."]
    doubtful = [str(term) for term in fits.terms if traits.grade(term.attribute) == 1]
    parts += [f"Often wrong: {', '.join(doubtful)}."] * bool(doubtful)
    parts += [f"The best {MOST_LISTED:,} are shown."] * (fits.people > MOST_LISTED)
    lost = f", and with them {counted(fits.unjudged, 'person', 'people')}" * bool(fits.unjudged)
    parts += [f"Left out as too poor to judge: {counted(fits.too_poor, 'face')}{lost}."] * bool(fits.too_poor)
    parts += [f"Press Find to take in {counted(fits.unscored, 'new face')}."] * bool(fits.unscored)
    return " ".join(parts)
