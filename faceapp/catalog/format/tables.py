"""The catalog's tables. A change here needs a migration in `migrations/versions`."""

from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    DateTime,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
    text,
)

from faceapp.core.files import paths
from faceapp.records.geometry import Box


class FilePath(TypeDecorator[str]):
    """Stored as bytes, because a file's name need not be valid text."""

    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Any) -> bytes | None:
        return None if value is None else paths.to_bytes(value)

    def process_result_value(self, value: bytes | None, dialect: Any) -> str | None:
        return None if value is None else paths.from_bytes(value)


def _id() -> Column[int]:
    return Column("id", Integer, primary_key=True)


def _required(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


metadata = MetaData()

settings = Table("settings", metadata, Column("key", Text, primary_key=True), *_required(JSON, "value"))

# Ids that the log or a frozen search may hold are never used twice: hence AUTOINCREMENT.
galleries = Table(
    "galleries",
    metadata,
    _id(),
    Column("name", Text, nullable=False, unique=True),
    Column("exhibit", Text, nullable=False, server_default=""),
    Column("source", Text, nullable=False, server_default=""),
    sqlite_autoincrement=True,
)

people = Table("people", metadata, _id(), Column("name", Text, nullable=False, unique=True), sqlite_autoincrement=True)

photos = Table(
    "photos",
    metadata,
    _id(),
    Column("sha256", Text, nullable=False, unique=True),
    Column("size", Integer, nullable=False, index=True),
    *_required(Text, "format"),
    *_required(Integer, "width", "height", "frames"),
    Column("taken_at", DateTime),
    Column("camera", Text),
    Column("latitude", Float),
    Column("longitude", Float),
    Column("damage", Text),
    # Minutes ahead of UTC, and a `DateSource`.
    Column("taken_offset", Integer),
    Column("taken_from", Text),
    Column("is_day_only", Boolean, nullable=False, server_default="0"),
    # The version that last read it, and whether its file had members too.
    Column("reader", Integer, nullable=False, server_default="1"),
    Column("holds_more", Boolean, nullable=False, server_default="0"),
    # The best copy of the picture. Null in that one.
    Column("stack_id", Integer),
    # Of a video: a `Footage`, and the `Shape` that a user has chosen.
    Column("footage", JSON(none_as_null=True)),
    Column("chosen_shape", Integer),
    Index("ix_photos_reshaped", "chosen_shape", sqlite_where=text("chosen_shape IS NOT NULL")),
    Index("ix_photos_stacked", "stack_id", sqlite_where=text("stack_id IS NOT NULL")),
    Index("ix_photos_reader", "reader"),
    Index("ix_photos_damaged", "damage", sqlite_where=text("damage IS NOT NULL")),
    sqlite_autoincrement=True,
)

sketches = Table(
    "sketches",
    metadata,
    Column("photo_id", ForeignKey("photos.id"), primary_key=True),
    *_required(LargeBinary, "levels"),
    # Until its copies have been looked for.
    *_required(Boolean, "is_new"),
    Index("ix_sketches_new", "photo_id", sqlite_where=text("is_new = 1")),
)

locations = Table(
    "locations",
    metadata,
    _id(),
    Column("photo_id", ForeignKey("photos.id"), nullable=False, index=True),
    Column("gallery_id", ForeignKey("galleries.id"), nullable=False),
    *_required(FilePath, "path"),
    # Null once another content has been seen at the path.
    Column("modified_ns", Integer),
    # The name that a folder or a name list gave to the photo's main face.
    Column("label", Text),
    UniqueConstraint("gallery_id", "path", "photo_id"),
)

skipped_files = Table(
    "skipped_files",
    metadata,
    Column("gallery_id", ForeignKey("galleries.id"), primary_key=True),
    Column("path", FilePath, primary_key=True),
    *_required(Integer, "size", "modified_ns"),
    # An `Unread`.
    *_required(Text, "kind", "reason"),
    *_required(Integer, "reader"),
    Index("ix_skipped_files_kind", "kind", "gallery_id"),
)

# A row for each path that an import was given, until that import has read all that lies under it.
unfinished_imports = Table(
    "unfinished_imports",
    metadata,
    _id(),
    Column("gallery_id", ForeignKey("galleries.id"), nullable=False),
    Column("path", FilePath),
    Column("labels", FilePath),
    UniqueConstraint("gallery_id", "path"),
)

# A row for each long video, until all its parts are read.
unfinished_videos = Table(
    "unfinished_videos",
    metadata,
    Column("photo_id", ForeignKey("photos.id"), primary_key=True),
    *_required(Integer, "parts_read"),
    Column("damage", Text),
    *_required(Boolean, "is_read_again"),
)

tracks = Table(
    "tracks",
    metadata,
    _id(),
    Column("photo_id", ForeignKey("photos.id"), nullable=False, index=True),
    *_required(Integer, "since", "until"),
    *_required(LargeBinary, "path"),
    sqlite_autoincrement=True,
)

# Ids run from 1 without gaps, and are row numbers in the vector files. An erased face keeps an empty row.
faces = Table(
    "faces",
    metadata,
    _id(),
    Column("photo_id", ForeignKey("photos.id"), index=True),
    *_required(Integer, "frame", "x", "y", "width", "height"),
    *_required(Float, "angle", "confidence"),
    *_required(Boolean, "drawn"),
    # Whether the shape model fits it.
    Column("is_fitted", Boolean, nullable=False, server_default="0"),
    # In thousandths, and a `Fault`. Null until a face of format 1 has been measured.
    Column("quality", Integer),
    Column("fault", Integer),
    # kept, dismissed or erased
    *_required(Text, "state"),
    Column("person_id", ForeignKey("people.id"), index=True),
    # True once a user has named or unnamed the face: labels then leave it alone.
    *_required(Boolean, "named_by_user"),
    # The name that the file gives it.
    Column("suggested", Text),
    # The same face in the best copy of the picture.
    Column("copy_of", Integer),
    # In a video.
    Column("track_id", Integer),
    Column("setback", Integer, nullable=False, server_default="0"),
    # Shared by the faces that look like one person, whatever their names. Null until the face has been grouped.
    Column("group_id", Integer, index=True),
    Index("ix_faces_tracks", "track_id", sqlite_where=text("track_id IS NOT NULL")),
    Index("ix_faces_copies", "copy_of", sqlite_where=text("copy_of IS NOT NULL")),
    Index("ix_faces_unmeasured", "id", sqlite_where=text("quality IS NULL")),
    Index("ix_faces_hidden", "state", sqlite_where=text("state != 'kept'")),
)

searches = Table(
    "searches",
    metadata,
    _id(),
    *_required(Text, "at", "user"),
    *_required(JSON, "conditions"),
    # What a user calls it. No report states it.
    Column("name", Text),
    sqlite_autoincrement=True,
)

probe_files = Table("probe_files", metadata, Column("sha256", Text, primary_key=True), *_required(LargeBinary, "data"))

probes = Table(
    "probes",
    metadata,
    Column("search_id", ForeignKey("searches.id"), primary_key=True),
    Column("position", Integer, primary_key=True),
    *_required(FilePath, "name"),
    Column("sha256", ForeignKey("probe_files.sha256"), nullable=False, index=True),
    # Of the file that it came from. The stored copy differs where it is one frame of a video, or a crop.
    *_required(Text, "source_sha256"),
    Column("damage", Text),
    # The source's pages or milliseconds, where they are known.
    Column("frames", Integer),
    *_required(Boolean, "is_video"),
    Column("taken_at", DateTime),
    # Set when the probe was taken from the case itself.
    Column("face_id", ForeignKey("faces.id"), index=True),
    *_required(Integer, "frame", "x", "y", "width", "height"),
    *_required(Float, "angle"),
    *_required(LargeBinary, "crop", "points"),
    *_required(JSON, "quality"),
    # Whether the stored file is only the face's crop.
    Column("is_crop", Boolean, nullable=False, server_default="0"),
)

candidates = Table(
    "candidates",
    metadata,
    Column("search_id", ForeignKey("searches.id"), primary_key=True),
    Column("rank", Integer, primary_key=True),
    Column("face_id", ForeignKey("faces.id"), nullable=False),
    *_required(Float, "score", "chance"),
    *_required(Text, "band"),
    # The face's condition when the search was made. Null in a search of format 1.
    Column("quality", Float),
    Column("fault", Integer),
    # The face's name when the search was made.
    Column("person_id", ForeignKey("people.id"), index=True),
    # Which copy of the photo the search showed. Null once the face is erased.
    Column("location_id", ForeignKey("locations.id"), index=True),
    Column("is_probe_picture", Boolean, nullable=False, server_default="0"),
    # The first and last millisecond of the face's track.
    Column("since", Integer),
    Column("until", Integer),
)

# Each other place of a candidate's picture, with the face there that the search folded into it.
candidate_copies = Table(
    "candidate_copies",
    metadata,
    Column("search_id", ForeignKey("searches.id"), primary_key=True),
    Column("face_id", ForeignKey("faces.id"), primary_key=True),
    Column("location_id", ForeignKey("locations.id"), primary_key=True, index=True),
    *_required(Integer, "rank"),
)

comparisons = Table(
    "comparisons",
    metadata,
    _id(),
    *_required(Text, "at", "user"),
    # Either may since have been erased. With no other gallery, it was compared with all the rest.
    *_required(Integer, "gallery_id"),
    Column("other_id", Integer),
    *_required(Integer, "people", "faces"),
    *_required(Float, "strong_chance", "possible_chance"),
    # How far the case had come.
    *_required(Integer, "last_face", "last_location", "last_entry"),
    # The run before it, of the same galleries.
    Column("earlier_id", Integer),
    sqlite_autoincrement=True,
)

# The search for each person of a comparison.
subjects = Table(
    "subjects",
    metadata,
    Column("search_id", ForeignKey("searches.id"), primary_key=True),
    Column("comparison_id", ForeignKey("comparisons.id"), nullable=False, index=True),
    # Their name at the time.
    Column("person_id", ForeignKey("people.id"), index=True),
    # The leads that the run before did not have.
    *_required(JSON, "new_faces"),
)

subject_faces = Table(
    "subject_faces",
    metadata,
    Column("search_id", ForeignKey("searches.id"), primary_key=True),
    Column("face_id", ForeignKey("faces.id"), primary_key=True),
)

# A flag and a note on a face or, with none, on a photo.
remarks = Table(
    "remarks",
    metadata,
    _id(),
    Column("photo_id", ForeignKey("photos.id"), nullable=False, index=True),
    Column("face_id", ForeignKey("faces.id"), unique=True),
    *_required(Boolean, "is_flagged"),
    *_required(Text, "note"),
)

# Rows are only ever added: a reviewer's latest row for a candidate is their verdict.
verdicts = Table(
    "verdicts",
    metadata,
    _id(),
    Column("search_id", ForeignKey("searches.id"), nullable=False, index=True),
    Column("face_id", ForeignKey("faces.id"), nullable=False),
    *_required(Text, "at", "reviewer"),
    # From -2, strong support for different people, to 2, strong support for the same person.
    *_required(Integer, "level"),
    *_required(Text, "note"),
    *_required(JSON, "checklist"),
    *_required(Boolean, "blind"),
    Column("marks", JSON, nullable=False, server_default="[]"),
    sqlite_autoincrement=True,
)

# What each naming replaced, to undo it.
former_names = Table(
    "former_names",
    metadata,
    Column("step", Integer, primary_key=True),
    Column("face_id", ForeignKey("faces.id"), primary_key=True),
    Column("person_id", ForeignKey("people.id"), index=True),
    *_required(Boolean, "named_by_user"),
)

# The faces of one step that are on different sides are never in one group. Steps are counted with those of naming.
rejected_groups = Table(
    "rejected_groups",
    metadata,
    Column("step", Integer, primary_key=True),
    Column("face_id", ForeignKey("faces.id"), primary_key=True),
    Column("side", Integer, nullable=False, server_default="0"),
    Column("former_group", Integer),
)

events = Table(
    "events",
    metadata,
    _id(),
    *_required(Text, "at", "user", "action", "details", "hash"),
    Index("ix_events_action", "action"),
)

seals = Table(
    "seals",
    metadata,
    _id(),
    *_required(Integer, "event_id"),
    *_required(Text, "kind"),
    *_required(Integer, "subject"),
    # The salt is emptied once the part is sealed again.
    *_required(Text, "digest", "salt"),
    Index("ix_seals_part", "kind", "subject"),
)

indexes = Table(
    "indexes",
    metadata,
    Column("method", Text, primary_key=True),
    *_required(Text, "folder"),
    *_required(JSON, "report"),
)


def box_columns(box: Box) -> dict[str, int]:
    return dict(zip(("x", "y", "width", "height"), box, strict=True))
