"""Having workers read an import's files, and then the members of large containers, then the parts of long videos."""

from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from typing import Any, BinaryIO

from faceapp.case import models
from faceapp.case.case import Case
from faceapp.case.ingest.reading.choosing_files import Chooser
from faceapp.case.ingest.reading.long_videos import LongVideos
from faceapp.case.ingest.reading.one_pass import OnePass, member_of
from faceapp.case.ingest.writer import WAITING, ImportWriter
from faceapp.catalog import photos
from faceapp.catalog.photos import SourceFile
from faceapp.core import heartbeat
from faceapp.core.errors import Unreachable, UnreadableFile
from faceapp.core.files.disk import status_of
from faceapp.core.mentions import ERASED, files_like
from faceapp.core.progress import Progress
from faceapp.media.containers import limits
from faceapp.media.location import Location
from faceapp.media.source import Source
from faceapp.records.coverage import Unread
from faceapp.records.photos import Metadata
from faceapp.vision.condition.references import chance_model
from faceapp.vision.examining import Finding, ForOnePass, Opened, Sidecar, Waiting, examine
from faceapp.vision.packs import Pack
from faceapp.workers.dask_cluster import map_on_cluster
from faceapp.workers.pool import Item, Result, Task, Workers, seconds_allowed

Work = tuple[SourceFile, BinaryIO | None]
"""With the stream that must stay open until it is done."""
_OPENED = "Its members were read"
_UNCOUNTED = 10**6
_LARGE_FILE = 1 << 20


class Reading:
    def __init__(
        self, case: Case, scheduler: str | None, writer: ImportWriter, chooser: Chooser, progress: Progress
    ) -> None:
        self._case = case
        self._scheduler = scheduler
        self._writer = writer
        self._chooser = chooser
        self._progress = progress
        self._next_round: list[SourceFile] = []
        self._for_one_pass: list[SourceFile] = []
        self.sidecars: list[tuple[SourceFile, Metadata]] = []
        """They wait until the photos are in the case."""

    def run(self, files: list[SourceFile]) -> None:
        title = "Importing"
        # A single large file may be a video or an archive that has work for every core.
        self._workers = Workers(_UNCOUNTED if any(file.size > _LARGE_FILE for file in files) else 1)
        with closing(self._workers), heartbeat.heard_by(self._progress.check):
            while files or self._for_one_pass:
                if files:
                    self._work(title, self._tasks(files), len(files))
                else:
                    self._pass_over_archives()
                files = self._next_round
                self._next_round = []
                title = "Importing from containers"
            if videos := [(each, self._location_of(each.file)) for each in self._writer.long_videos]:
                LongVideos(self._case, self._writer, self._progress, self._mapped).read(videos)

    def _pass_over_archives(self) -> None:
        archives = [(file, self._location_of(file)) for file in self._for_one_pass]
        self._for_one_pass = []
        with closing(OnePass(self._chooser, self._writer)) as passing:
            self._work("Importing from archives", passing.tasks(archives), None)
        for file, error in passing.ended:  # Only now, since until all its members are stored it must be read again.
            self._take(file, [Finding((), file.size, error or Opened())])
        self._writer.flush()

    def _mapped(
        self, function: Callable[[Pack, Any], Result], tasks: Iterable[Task[Item]], count: int
    ) -> Generator[tuple[Item, Result | UnreadableFile] | None, None, None]:
        pack = self._pack().info
        if self._scheduler:
            return map_on_cluster(self._scheduler, function, pack, tasks, self._progress)
        return self._workers.map(function, pack, tasks, count, self._progress)

    def _pack(self) -> Pack:
        return models.pack_of(self._case, models.recorded_pack(self._case))

    def _work(self, title: str, tasks: Iterable[Task[Work]], count: int | None) -> None:
        progress = self._progress
        chance_model(self._pack(), progress)  # Now, so that neither each worker nor the first search has to learn it.
        progress.begin(title, count)
        with self._case.catalog.read() as db:
            shapes = photos.chosen_shapes(db)
        if shapes:
            tasks = (replace(task, argument=replace(task.argument, shapes=shapes)) for task in tasks)
        with closing(self._mapped(examine, tasks, count or _UNCOUNTED)) as outcomes:
            for outcome in outcomes:
                if outcome:
                    (file, stream), found = outcome
                    self._take(file, [Finding((), file.size, found)] if isinstance(found, UnreadableFile) else found)
                    if stream:
                        stream.close()
                    progress.advance()
                self._writer.flush_if_due()
        self._writer.flush()

    def _tasks(self, files: Sequence[SourceFile]) -> Iterator[Task[Work]]:
        with self._case.catalog.read() as db:
            known_sizes = photos.has_size(db, list({file.size for file in files if not file.depth}))
        # The members of one file share what it may unpack to.
        costs: Counter[str] = Counter()
        for file in files:
            if file.depth:
                costs[self._location_of(file).file] += limits.cost_of(file.size)
        allowances = {path: limits.allowance_for(_size_of(path)) for path in costs}
        for file in files:
            location = self._location_of(file)
            # Only a file with the size of a known photo can be a copy of one, and hashing is cheaper than detecting.
            if not file.depth and file.size in known_sizes and (photo_id := self._known_photo(location)):
                self._writer.add_filing(file, photo_id)
                self._writer.summary.copies += 1
                self._writer.flush_if_due()
                self._progress.advance()
                continue
            allowance = limits.allowance_for(file.size)
            if file.depth:
                allowance = allowances[location.file] * limits.cost_of(file.size) // costs[location.file]
            yield Task((file, None), Source(location, allowance), seconds_allowed(file.size))

    def _location_of(self, file: SourceFile) -> Location:
        location = self._case.locate(file.path) if file.depth else Location(file.path, (), self._case.scratch)
        if ERASED in location.file:  # The path stays without the name.
            like = [path for path in files_like(location.file) if file.depth or _size_of(path) == file.size]
            return replace(location, file=like[0]) if len(like) == 1 else location
        return location

    def _known_photo(self, location: Location) -> int | None:
        with suppress(Unreachable):  # The worker meets the same error, and reports it.
            sha256 = location.sha256()
            with self._case.catalog.read() as db:
                return photos.ids_by_hash(db, [sha256], settled=True).get(sha256)
        return None

    def _take(self, examined: SourceFile, findings: list[Finding]) -> None:
        """All of one file's go into one transaction, so that a file is either done or still waiting."""
        writer = self._writer
        holding_more = {members[:depth] for members, _, _ in findings for depth in range(len(members))}
        listed = []
        for members, size, outcome in findings:
            file = member_of(examined, members, size)
            if isinstance(outcome, Waiting):
                listed.append(file)
            elif isinstance(outcome, ForOnePass):
                self._for_one_pass.append(file)
                writer.note(file, Unread.WAITING, WAITING)
            elif isinstance(outcome, Sidecar):
                self.sidecars.append((file, outcome.metadata))
                writer.note(file, Unread.WAITING, WAITING)
            elif isinstance(outcome, Opened):
                writer.note(file, Unread.CONTAINER, _OPENED)
            else:
                writer.add(file, outcome, members in holding_more)
        for file in self._chooser.among(listed) if listed else []:
            self._next_round.append(file)
            writer.note(file, Unread.WAITING, WAITING)


def _size_of(path: str) -> int:
    with suppress(OSError):  # The worker meets the same error, and reports it.
        return status_of(path).st_size
    return 0
