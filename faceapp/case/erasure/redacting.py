"""Taking an erased person's name out of what stays: galleries' names, paths, labels and notes."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import TypeVar

from faceapp.catalog import coverage, erasure, faces, people, photos
from faceapp.catalog.database import Connection
from faceapp.catalog.history import details, remarks, searches, stored_probes, verdicts
from faceapp.catalog.history.stored_probes import ProbeKey
from faceapp.core.files.paths import pure
from faceapp.core.mentions import ERASED, Mentions
from faceapp.records.coverage import SkippedFile, UnfinishedImport
from faceapp.records.details import Details, Exhibit
from faceapp.records.photos import Filing

Described = TypeVar("Described", Details, Exhibit)


@dataclass(frozen=True)
class Redactions:
    """Each text as it will be."""

    names: list[str] = field(default_factory=list)
    galleries: dict[int, str] = field(default_factory=dict)
    filings: list[tuple[int, Filing]] = field(default_factory=list)
    unread: list[tuple[SkippedFile, str]] = field(default_factory=list)
    imports: list[UnfinishedImport] = field(default_factory=list)
    """They lose their path and labels: what is left of a folder's name could stand for another folder."""
    probes: dict[ProbeKey, str] = field(default_factory=dict)
    notes: dict[int, str] = field(default_factory=dict)
    unrelated_paths: list[str] = field(default_factory=list)
    """These hold the name and stay as they are. It may be a month's or a street's there."""
    filed: list[int] = field(default_factory=list)
    """The photos that stay, and have the name as their label, their file's name or their folder's."""
    suggested: list[int] = field(default_factory=list)
    """The faces to which their files give the name."""
    remarks: dict[int, str] = field(default_factory=dict)
    """Notes on photos and faces."""
    searches: dict[int, str] = field(default_factory=dict)
    """Their names."""
    details: Details | None = None
    exhibits: dict[int, Exhibit] = field(default_factory=dict)

    @property
    def paths(self) -> int:
        return sum(ERASED in place.path for _, place in self.filings) + len(self.unread) + len(self.probes)


def plan_redactions(
    db: Connection,
    names: Sequence[str],
    going_faces: Collection[int],
    going_photos: Collection[int],
    kept_photos: Collection[int],
    going_probes: Collection[ProbeKey],
    every_path: bool,
) -> Redactions:
    if not names:
        return Redactions()
    mentions = Mentions(names, [person.name for person in people.everyone(db)])
    galleries = _galleries(db, mentions)
    named = []
    for photo_id, place in photos.all_filings(db):
        label = place.label if place.label and mentions.removed_from(place.label) == place.label else None
        if (cleaned := replace(place, path=mentions.removed_from_path(place.path), label=label)) != place:
            named.append((photo_id, place, cleaned))
    theirs = {*going_photos, *kept_photos}
    folders = {_named_part(place.path, cleaned.path) for photo_id, place, cleaned in named if photo_id in theirs}
    locations = []
    unrelated = []
    filed = set()
    for photo_id, place, cleaned in named:
        is_related = place.label != cleaned.label or place.gallery.id in galleries
        if photo_id not in going_photos:
            if place.label != cleaned.label or pure(place.path).parts[-2:] != pure(cleaned.path).parts[-2:]:
                filed.add(photo_id)
            if every_path or is_related or _named_part(place.path, cleaned.path) in folders:
                locations.append((photo_id, cleaned))
            else:
                unrelated.append(place.path)

    def is_named(path: str | None) -> bool:
        return path is not None and mentions.removed_from_path(path) != path

    probes = [probe for probe in stored_probes.every(db) if probe.key not in going_probes and is_named(probe.name)]
    notes = {given.id: given.note for given in verdicts.history(db) if given.face_id not in going_faces}

    def cleaned_texts(texts: dict[int, str]) -> dict[int, str]:
        return {number: new for number, text in texts.items() if (new := mentions.removed_from(text)) != text}

    return Redactions(
        list(names),
        galleries,
        locations,
        [(file, mentions.removed_from_path(file.path)) for file in coverage.skipped(db) if is_named(file.path)],
        [each for each in coverage.unfinished(db) if is_named(each.path) or is_named(each.labels)],
        {probe.key: mentions.removed_from_path(probe.name) for probe in probes},
        cleaned_texts(notes),
        unrelated,
        sorted(filed),
        list(cleaned_texts(faces.suggested_names(db))),
        cleaned_texts(remarks.notes(db)),
        cleaned_texts(searches.names(db)),
        _without(mentions, details.get(db)),
        {gallery_id: new for gallery_id, old in details.exhibits(db).items() if (new := _without(mentions, old))},
    )


def _without(mentions: Mentions, record: Described) -> Described | None:
    """None if no text of it changes."""
    texts = {name: mentions.removed_from(text) for name, text in vars(record).items() if isinstance(text, str)}
    return new if (new := replace(record, **texts)) != record else None  # type: ignore[arg-type]


def _galleries(db: Connection, mentions: Mentions) -> dict[int, str]:
    existing = photos.all_galleries(db)
    taken = {gallery.name for gallery in existing}
    renamed = {}
    for gallery in existing:
        if (cleaned := mentions.removed_from(gallery.name)) != gallery.name:
            options = (cleaned if number == 1 else f"{cleaned} {number}" for number in count(1))
            renamed[gallery.id] = next(name for name in options if name not in taken)
            taken.add(renamed[gallery.id])
    return renamed


def _named_part(path: str, cleaned: str) -> tuple[str, ...]:
    """The path as far as the first folder or file that holds the name."""
    parts = pure(path).parts
    changed = (place for place, part in enumerate(pure(cleaned).parts) if part != parts[place])
    return parts[: next(changed, len(parts)) + 1]


def redact(db: Connection, planned: Redactions) -> None:
    erasure.remove_names(db, planned.names)
    faces.suggest_names(db, dict.fromkeys(planned.suggested))
    for gallery_id, name in planned.galleries.items():
        photos.rename_gallery(db, gallery_id, name)
    for photo_id, place in planned.filings:
        photos.change_filing(db, photo_id, place)
    coverage.forget_skipped(db, [(file.gallery_id, file.path) for file, _ in planned.unread])
    coverage.add_skipped(db, [replace(file, path=path) for file, path in planned.unread])
    coverage.forget_unfinished(db, planned.imports)
    coverage.add_unfinished(db, [(each.gallery_id, None, None) for each in planned.imports])
    for key, name in planned.probes.items():
        stored_probes.rename(db, key, name)
    for verdict_id, note in planned.notes.items():
        verdicts.replace_note(db, verdict_id, note)
    for remark_id, note in planned.remarks.items():
        remarks.replace_note(db, remark_id, note)
    for search_id, name in planned.searches.items():
        searches.set_name(db, search_id, name)
    if planned.details:
        details.put(db, planned.details)
    for gallery_id, exhibit in planned.exhibits.items():
        details.set_exhibit(db, gallery_id, exhibit)
