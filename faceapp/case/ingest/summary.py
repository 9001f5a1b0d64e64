"""What an import has done, in numbers and in words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from faceapp.case.ingest.storing import skipped_file
from faceapp.case.labelling import Unlabelled
from faceapp.catalog.photos import SourceFile
from faceapp.core.wording import counted, printable
from faceapp.records.coverage import SkippedFile
from faceapp.records.photos import PhotoFacts


@dataclass
class ImportSummary:
    galleries: list[str] = field(default_factory=list)
    photos: int = 0
    faces: int = 0
    without_faces: int = 0
    unchanged: int = 0
    copies: int = 0
    stacked: int = 0
    """Photos that proved to be resized or recompressed copies of another."""
    read_again: int = 0
    """Photos that an earlier version had read. The faces that it missed are in `faces`."""
    containers: int = 0
    not_pictures: int = 0
    unopened: int = 0
    """Those of `not_pictures` that could hold some."""
    failed: list[SkippedFile] = field(default_factory=list)
    partly_read: list[SkippedFile] = field(default_factory=list)
    unlabelled: list[Unlabelled] = field(default_factory=list)
    corrected: list[SkippedFile] = field(default_factory=list)
    """Videos that were deinterlaced or stretched."""
    unmatched_rows: list[str] = field(default_factory=list)

    def note_read(self, file: SourceFile, facts: PhotoFacts) -> None:
        if facts.damage:
            self.partly_read.append(skipped_file(file, None, facts.damage))
        if corrections := facts.footage.corrections():
            self.corrected.append(skipped_file(file, None, " and ".join(corrections)))

    def details(self) -> list[str]:
        kinds: tuple[tuple[str, Sequence[SkippedFile | Unlabelled]], ...] = (
            ("Failed", self.failed),
            ("Read in part", self.partly_read),
            ("Corrected", self.corrected),
            ("Left unnamed", self.unlabelled),
        )
        lines = [f"{heading}: {printable(file.path)}: {file.reason}" for heading, files in kinds for file in files]
        return lines + [f"Name list: {row}" for row in self.unmatched_rows]

    def counts(self) -> dict[str, int]:
        counts = {key: value for key, value in vars(self).items() if key != "galleries"}
        return {key: len(value) if isinstance(value, list) else value for key, value in counts.items()}

    def sentence(self, shown: Callable[[str], str] = str) -> str:
        """Each gallery's name passes through `shown`."""
        if not self.galleries:
            return "Every file has been read by this version."
        others = (
            (self.without_faces, "with no face"),
            (self.unchanged, "already in the case"),
            (self.read_again, "read again"),
            (self.copies, "identical to another photo"),
            (self.stacked, "stacked under a better copy"),
            (self.containers, "opened for what they hold"),
            (self.not_pictures - self.unopened, "with no picture in them"),
            (self.unopened, "not opened, which could hold pictures"),
            (len(self.partly_read), "read only in part"),
            (len(self.corrected), "deinterlaced or stretched"),
            (len(self.unlabelled), "left unnamed"),
            (len(self.failed), "unreadable"),
        )
        rest = ", ".join(f"{count:,} {what}" for count, what in others if count)
        text = f"Imported {counted(self.photos, 'photo')} with {counted(self.faces, 'face')} into the "
        more = f" and {len(self.galleries) - 5:,} more" if len(self.galleries) > 5 else ""
        text += f"{'gallery' if len(self.galleries) == 1 else 'galleries'} "
        text += f"{', '.join(map(shown, self.galleries[:5]))}{more}."
        text += f" Files: {rest}." if rest else ""
        return text + (
            f" {counted(len(self.unmatched_rows), 'row')} of the name list named nobody." if self.unmatched_rows else ""
        )
