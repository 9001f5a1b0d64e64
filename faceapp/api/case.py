"""An open case, with a method for each command. The larger jobs are loaded by their methods, so that all start soon."""

import math
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import date
from typing import Any, Self

from faceapp.api import arguments, converting
from faceapp.api.arguments import AnyPath, Names, Paths
from faceapp.api.results import (
    Activity,
    Check,
    Comparison,
    Details,
    Erasure,
    Exported,
    Person,
    Photo,
    Search,
    Status,
    Training,
    UnseenFile,
)
from faceapp.case import browsing
from faceapp.case.activity.reading import DeedFilter, deeds
from faceapp.case.case import Case as OpenCase
from faceapp.case.compare.leads import outdated_runs
from faceapp.case.evidence import remarking
from faceapp.case.ingest.summary import ImportSummary
from faceapp.case.looks import attributes as case_attributes
from faceapp.case.looks import vocabulary
from faceapp.case.models import recorded_pack
from faceapp.case.people import grouping, naming
from faceapp.case.people.roll import roll_of
from faceapp.case.search import caveats, searching
from faceapp.case.search.probe_files import probes_to_search
from faceapp.case.search.probes import Probe
from faceapp.case.search.searching import SearchOptions
from faceapp.case.upkeep import describing, galleries
from faceapp.case.upkeep.galleries import Moved
from faceapp.case.upkeep.relinking import Relinked, relink
from faceapp.catalog.database import chunks
from faceapp.core.errors import FaceAppError, UnusableProbe, reason_of
from faceapp.core.progress import Progress
from faceapp.core.wording import printable
from faceapp.methods import DEFAULT_METHOD
from faceapp.records.details import Exhibit as ExhibitRecord
from faceapp.records.photos import PhotoFilter
from faceapp.records.training import TrainingOptions
from faceapp.reports.verifying import ReportCheck, verify_report


def open_case(folder: AnyPath, *, create: bool = False, progress: Progress | None = None) -> "Case":
    """With `create`, a new or empty folder becomes a case. `progress` hears of every long job, and can cancel it."""
    path = arguments.path_of(folder)
    try:
        return Case(OpenCase.open_or_create(path) if create else OpenCase(path), progress or Progress())
    except OSError as error:
        raise FaceAppError(f"Cannot use {path} for a case: {reason_of(error)}.") from error


class Case:
    """Made by `open_case`. Whatever changes or searches it is written to its audit log."""

    def __init__(self, opened: OpenCase, progress: Progress) -> None:
        self.folder = opened.folder
        self.progress = progress
        self._opened: OpenCase | None = opened

    @property
    def _case(self) -> OpenCase:
        if self._opened is None:
            raise FaceAppError("The case has been closed.")
        return self._opened

    @property
    def is_provisional(self) -> bool:
        """Whether it has the built-in models only because the standard ones could not be had."""
        pack = recorded_pack(self._case)
        return bool(pack and pack.provisional)

    @property
    def outdated_comparisons(self) -> list[int]:
        """The last runs whose galleries have grown since."""
        return [run.id for run in outdated_runs(self._case)]

    def close(self) -> None:
        if self._opened:
            self._opened.close()
            self._opened = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def import_paths(
        self,
        paths: Paths,
        *,
        gallery: str | None = None,
        models: AnyPath | None = None,
        labels: AnyPath | None = None,
        scheduler: str | None = None,
    ) -> ImportSummary:
        """Add folders and files. `labels` is `folders` or a name list, and `scheduler` a Dask cluster's address."""
        from faceapp.case.ingest.importing import ImportOptions, import_photos

        options = ImportOptions(gallery, arguments.text_of(labels), arguments.text_of(models), scheduler)
        if not (sources := arguments.paths_of(paths)):
            raise FaceAppError("Give a folder or a file to import.")
        return import_photos(self._case, sources, options, self.progress)

    def resume(self, *, scheduler: str | None = None) -> list[ImportSummary]:
        """Go on with the imports that were cancelled or killed."""
        from faceapp.case.ingest.resuming import resume_imports

        return resume_imports(self._case, scheduler, self.progress)

    def give_up_imports(self) -> int:
        """End those instead. Returns how many files or folders stay unread; they are listed as not seen."""
        from faceapp.case.ingest.resuming import give_up_imports

        return give_up_imports(self._case)

    def read_again(self, *, scheduler: str | None = None) -> ImportSummary:
        """Read the files that an earlier version was the last to see. Numbers, names and verdicts stay."""
        from faceapp.case.ingest.importing import read_again

        return read_again(self._case, scheduler, self.progress)

    def reshape(self, video: AnyPath, shape: str) -> ImportSummary:
        """Read a video of the case again as `stored`, twice as `wide` or `tall`, as `4:3` or `16:9`, or `auto`."""
        from faceapp.case.ingest.reshaping import reshape

        path = arguments.path_of(video)
        if len(found := browsing.photos_at(self._case, path)) != 1:
            raise FaceAppError(f"{printable(path)} is not one video of the case.")
        return reshape(self._case, found[0], shape, self.progress)

    def search(
        self,
        probes: Paths,
        *,
        top: int = 20,
        method: str = DEFAULT_METHOD,
        scope: str = "complete",
        gallery: Names | None = None,
        taken_from: date | str | None = None,
        taken_until: date | str | None = None,
        attributes: str = "",
        together: bool = False,
        one_per_person: bool = False,
        at: float | None = None,
        on_unusable: Callable[[UnusableProbe], object] | None = None,
    ) -> list[Search]:
        """One search for each face of each file, and for each person of a video; or, `together`, one for all.

        `at` is a moment of a video, in seconds. A file that gives no face raises `UnusableProbe`, unless
        `on_unusable` takes it.
        """
        case = self._case
        case.require_writable()
        if at is not None and not 0 <= at < math.inf:
            raise FaceAppError(f"{at} is no moment of a video.")
        where = PhotoFilter(arguments.gallery_ids(case, gallery), *arguments.days_of(taken_from, taken_until))
        looks = tuple(vocabulary.parse(attributes, as_filter=True)) if attributes else ()
        options = SearchOptions(
            arguments.whole_number(top, "top", 1), method, arguments.scope_of(scope), where, looks, one_per_person
        )
        if not (paths := arguments.texts_of(probes)):
            raise FaceAppError("Give a photo to search with.")
        found = self._probes(paths, None if at is None else round(1000 * at), together, on_unusable)
        groups: Iterable[list[Probe]] = [[probe for group in found for probe in group]] if together else found
        return [
            converting.search_of(case, searching.search(case, group, options, self.progress))
            for group in groups
            if group
        ]

    def _probes(
        self, paths: list[str], at: int | None, only_main: bool, on_unusable: Callable[[UnusableProbe], object] | None
    ) -> Iterator[list[Probe]]:
        for path in paths:
            self.progress.check()
            try:
                yield from probes_to_search(self._case, path, at, only_main, self.progress)
            except UnusableProbe as error:
                if on_unusable is None:
                    raise
                on_unusable(error)

    def compare(self, gallery: str, other: str | None = None) -> Comparison:
        """Search for everyone of a gallery in another, or in all the others, as one run."""
        from faceapp.case.compare.running import compare

        case = self._case
        other_id = None if other is None else arguments.gallery_id(case, other)
        return converting.comparison_of(
            case, compare(case, arguments.gallery_id(case, gallery), other_id, self.progress)
        )

    def report(
        self,
        search: Search | Comparison | int,
        path: AnyPath,
        *,
        full: bool = False,
        paper: str = "A4",
        conclusion: str = "",
    ) -> list[str]:
        """Write a .pdf, .csv or .json. Returns what has been altered in the record, which should be nothing.

        A PDF withholds those who were not taken forward, unless it is `full`. `conclusion` is the examiner's own.
        """
        if isinstance(search, Comparison):
            return self.report_comparison(search.comparison, path, full=full, paper=paper, conclusion=conclusion)
        number = arguments.whole_number(search.search if isinstance(search, Search) else search, "A search")
        return self._report("search", number, path, full, paper, conclusion)

    def report_comparison(
        self, comparison: int, path: AnyPath, *, full: bool = False, paper: str = "A4", conclusion: str = ""
    ) -> list[str]:
        number = arguments.whole_number(comparison, "A comparison")
        return self._report("comparison", number, path, full, paper, conclusion)

    def report_person(
        self, person: str | int, path: AnyPath, *, full: bool = False, paper: str = "A4", conclusion: str = ""
    ) -> list[str]:
        """By their name, or by the `group` that `people` gives."""
        face_id = arguments.face_of_person(self._case, person)
        return self._report("person", face_id, path, full, paper, conclusion)

    def report_gallery(
        self, gallery: str, path: AnyPath, *, full: bool = False, paper: str = "A4", conclusion: str = ""
    ) -> list[str]:
        gallery_id = arguments.gallery_id(self._case, gallery)
        return self._report("gallery", gallery_id, path, full, paper, conclusion)

    def _report(self, kind: str, number: int, path: AnyPath, full: bool, paper: str, conclusion: str) -> list[str]:
        from faceapp.reports.report import Kind
        from faceapp.reports.reporting import ReportOptions, Subject, write_report

        options = ReportOptions(conclusion, full, paper)
        return write_report(self._case, Subject(Kind(kind), number), arguments.path_of(path), options, self.progress)

    def check_report(self, path: AnyPath) -> ReportCheck:
        """Whether a file came from this case unaltered."""
        return verify_report(self._case, arguments.path_of(path))

    def details(
        self,
        *,
        title: str | None = None,
        reference: str | None = None,
        agency: str | None = None,
        purpose: str | None = None,
        delete_by: date | str | None = None,
        examiner: str | None = None,
    ) -> Details:
        """Change those that are given, and return them all. "" takes one away. The examiner holds for every case."""
        case = self._case
        texts = {"title": title, "reference": reference, "agency": agency, "purpose": purpose}
        changes: dict[str, Any] = {key: text for key, text in texts.items() if text is not None}
        if delete_by is not None:
            changes["delete_by"] = arguments.days_of(delete_by or None, None)[0]
        new = describing.tidied(replace(describing.details_of(case)[0], **changes))
        if examiner is not None:
            describing.name_examiner(case, examiner)
        if changes:
            describing.describe(case, new)
        return converting.details_of(case)

    def describe_gallery(self, gallery: str, *, exhibit: str | None = None, source: str | None = None) -> None:
        gallery_id = arguments.gallery_id(self._case, gallery)
        old = describing.details_of(self._case)[1][gallery_id]
        new = ExhibitRecord(old.number if exhibit is None else exhibit, old.source if source is None else source)
        describing.describe(self._case, exhibits={gallery_id: new})

    def activity(self, *, find: str = "", to: AnyPath | None = None) -> list[Activity]:
        """The audit log as sentences, oldest first, that have all the words to `find`. `to` is a .csv or .json."""
        from faceapp.reports.activity_table import export_activity

        wanted = DeedFilter(find)
        found = [converting.activity_of(each) for each in reversed(deeds(self._case)) if wanted.passes(each)]
        if to is not None:
            export_activity(self._case, wanted, arguments.path_of(to))
        return found

    def people(self, *, gallery: Names | None = None) -> Iterator[Person]:
        """Named or not, most pictures first. The groups are made if they are out of date."""
        case = self._case
        where = PhotoFilter(arguments.gallery_ids(case, gallery))
        if not case.read_only:
            grouping.update_groups(case, self.progress)
        elif grouping.is_due(case):
            self.progress.say(f"{grouping.OUT_OF_DATE} The case is read-only, so they cannot be.")
        gallery_of = {each.id: each.name for each in browsing.galleries(case)}
        return (converting.person_of(entry, gallery_of) for entry in roll_of(case, where))

    def export(self, folder: AnyPath, *, photos: int | Iterable[int] = (), faces: int | Iterable[int] = ()) -> Exported:
        """Copy originals to a new folder, with a manifest of their hashes. With none given, those that are flagged."""
        from faceapp.reports.evidence_copies import export_copies

        case = self._case
        photo_ids = arguments.photo_ids(case, photos)
        face_ids = arguments.face_ids(case, faces)
        if not (photo_ids or face_ids):
            photo_ids, face_ids = remarking.flagged(case)
        done = export_copies(case, photo_ids, face_ids, arguments.path_of(folder), self.progress)
        return Exported(done.copied, [UnseenFile(*each) for each in done.failed])

    def photos(self, *, gallery: Names | None = None) -> Iterator[Photo]:
        """In the order of their import, read as they are asked for."""
        where = PhotoFilter(arguments.gallery_ids(self._case, gallery))
        parts = chunks(browsing.photo_ids(self._case, where), 2000)
        return (converting.photo_of(*each) for part in parts for each in browsing.photos_with_faces(self._case, part))

    def name(self, name: str, faces: int | Iterable[int]) -> int:
        """Give faces a name, or with "" take theirs away. Returns how many faces that was."""
        if face_ids := arguments.face_ids(self._case, faces):
            naming.name_faces(self._case, face_ids, name)
        return len(face_ids)

    def train(self, method: str, *, descriptor: str | None = None, tree: str = "256-d4", seed: int = 0) -> Training:
        """Learn a method from the case's names and verdicts."""
        from faceapp.case.training import training
        from faceapp.case.training.outcome import notes_on, summary_of

        options = TrainingOptions(descriptor, tree, arguments.whole_number(seed, "seed"))
        report = training.train(self._case, method, options, self.progress)
        return Training(method, summary_of(report), notes_on(report), report)

    def train_attributes(self) -> dict[str, float]:
        """Estimate every face's attributes. Returns the weight of each attribute."""
        case_attributes.compute(self._case, self.progress)
        weighted = case_attributes.weighting(self._case)
        return weighted.by_name() if weighted else {}

    def status(self) -> Status:
        """What the case holds, and what it has not seen."""
        return converting.status_of(self._case)

    def check(self, *, repair: bool = False, redetect: bool = False) -> Check:
        """Verify the case and its originals, after making damaged parts again or looking for faces again if asked."""
        from faceapp.case.upkeep import checking

        if repair or redetect:
            checking.repair(self._case, self.progress, redetect)
        found = checking.check(self._case, self.progress)
        return Check(
            found.problems, bool(found.repairable), found.missing, found.conclusion(), caveats.not_seen(found.unseen)
        )

    def relink(self, folder: AnyPath) -> Relinked:
        """Find originals that have moved under `folder`, by their hashes."""
        return relink(self._case, arguments.path_of(folder), self.progress)

    def rename_gallery(self, gallery: str, name: str) -> None:
        galleries.rename(self._case, arguments.gallery_id(self._case, gallery), name)

    def move(self, paths: Paths, *, to: str, source: str | None = None) -> Moved:
        """Move what was imported from `paths` to another gallery. `source` is needed if the photos are in several."""
        source_id = None if source is None else arguments.gallery_id(self._case, source)
        return galleries.move_paths(self._case, arguments.paths_of(paths), to, source_id)

    def use_models(self, models: AnyPath) -> None:
        """Change to `standard`, `builtin` or a folder. Numbers, names and verdicts stay."""
        from faceapp.case.ingest.choosing_models import use_pack

        use_pack(self._case, os.fspath(models), self.progress)

    def plan_erasure(
        self,
        *,
        photo: AnyPath | None = None,
        person: str | None = None,
        gallery: str | None = None,
        also_faces: int | Iterable[int] = (),
        also_photos: Paths = (),
        also_probes: int | Iterable[int] = (),
        also_names: Names = (),
        every_path: bool = False,
    ) -> Erasure:
        """Work out what erasing one photo, person or gallery would take. Nothing goes before `erase`."""
        from faceapp.api import erasing

        self._case.require_writable()
        more = erasing.extras(self._case, also_faces, also_photos, also_probes, also_names, every_path)
        return erasing.planned(self._case, erasing.target(self._case, photo, person, gallery, more), self.progress)

    def erase(self, erasure: Erasure) -> None:
        """For good. Refused if the case has changed since the plan was made. Originals stay."""
        from faceapp.case.erasure.erasing import erase

        if erasure._folder != self.folder:
            raise FaceAppError("Nothing was erased: this erasure was planned for another case.")
        erase(self._case, erasure._plan, self.progress)
