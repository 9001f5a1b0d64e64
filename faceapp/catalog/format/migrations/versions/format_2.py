"""Format 2: coverage, seals, quality, copies, tracks, groups, comparisons, remarks, and the sources of dates, probes
and candidates."""

import json
import re
from pathlib import PurePath

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    _add_coverage()
    _find_unfinished_imports()
    _add_seals()
    _add_qualities()
    _add_sources_of_probes()
    _add_locations_of_candidates()
    _recode_training_notes()
    _add_readers_and_dates()
    _add_copies()
    _add_footage()
    _add_groups()
    _add_comparisons()
    _add_remarks()
    _add_exhibits_and_marks()


def _add_coverage() -> None:
    db = op.get_bind()
    old = db.exec_driver_sql("SELECT gallery_id, path, size, modified_ns, failed, reason FROM skipped_files").all()
    op.drop_table("skipped_files")
    table = op.create_table(
        "skipped_files",
        sa.Column("gallery_id", sa.Integer(), sa.ForeignKey("galleries.id"), primary_key=True),
        sa.Column("path", sa.LargeBinary(), primary_key=True),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("modified_ns", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("reader", sa.Integer(), nullable=False),
    )
    op.create_index("ix_skipped_files_kind", "skipped_files", ["kind", "gallery_id"])
    rows = []
    for row in old:
        # Format 1 never looked inside these. With no time of change, the next import does.
        is_text = PurePath(row.path.decode("latin-1")).suffix.lower() in (".txt", ".csv", ".log", ".md")
        kind = "failed" if row.failed else "plain" if is_text or not row.size else "unopened"
        kept = {key: getattr(row, key) for key in ("gallery_id", "path", "size", "reason")}
        rows.append({**kept, "modified_ns": 0, "kind": kind, "reader": 1})
    op.bulk_insert(table, rows)
    op.create_index("ix_photos_damaged", "photos", ["damage"], sqlite_where=sa.text("damage IS NOT NULL"))


def _find_unfinished_imports() -> None:
    """Format 1 logged the start and the end of an import, but not what it was to read."""
    table = op.create_table(
        "unfinished_imports",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("gallery_id", sa.Integer(), sa.ForeignKey("galleries.id"), nullable=False),
        sa.Column("path", sa.LargeBinary()),
        sa.Column("labels", sa.LargeBinary()),
        sa.UniqueConstraint("gallery_id", "path"),
    )
    db = op.get_bind()
    unfinished: set[int] = set()
    running: list[int] = []
    for action, details in db.exec_driver_sql(
        "SELECT action, details FROM events WHERE json_valid(details) ORDER BY id"
    ):
        if action == "import started":
            running = json.loads(details).get("galleries", [])
            unfinished.update(running)
        elif action == "import finished":
            unfinished.difference_update(running)
    unfinished.intersection_update(db.exec_driver_sql("SELECT id FROM galleries").scalars())
    op.bulk_insert(table, [{"gallery_id": gallery_id} for gallery_id in sorted(unfinished)])


def _add_seals() -> None:
    op.create_table(
        "seals",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("event_id", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("subject", sa.Integer(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("salt", sa.Text(), nullable=False),
    )
    op.create_index("ix_seals_part", "seals", ["kind", "subject"])
    op.create_index("ix_events_action", "events", ["action"])


def _add_qualities() -> None:
    """They are measured from the crops later, since that takes the case's models and some time."""
    op.execute("ALTER TABLE faces DROP COLUMN clear")
    for table, kind in (("faces", sa.Integer()), ("candidates", sa.Float())):
        op.add_column(table, sa.Column("quality", kind))
        op.add_column(table, sa.Column("fault", sa.Integer()))
    op.add_column("faces", sa.Column("is_fitted", sa.Boolean(), nullable=False, server_default="0"))
    op.execute("UPDATE faces SET quality = 0, fault = 0 WHERE state = 'erased'")
    op.create_index("ix_faces_unmeasured", "faces", ["id"], sqlite_where=sa.text("quality IS NULL"))
    # The default index of format 1 mixes faults. It is built again once the faces are measured.
    op.execute("DELETE FROM indexes WHERE method = 'embedding'")


def _add_sources_of_probes() -> None:
    op.add_column("probes", sa.Column("frames", sa.Integer()))
    op.add_column("probes", sa.Column("is_video", sa.Boolean(), nullable=False, server_default="0"))
    op.add_column("probes", sa.Column("taken_at", sa.DateTime()))
    # A probe from outside the case was stored as another file than its source only if that was a video.
    op.execute("UPDATE probes SET is_video = (face_id IS NULL AND sha256 != source_sha256)")
    op.execute(
        """UPDATE probes SET (frames, is_video, taken_at) =
               (SELECT frames, format LIKE 'Video%', taken_at FROM photos WHERE sha256 = probes.source_sha256)
           WHERE source_sha256 IN (SELECT sha256 FROM photos)"""
    )


def _add_locations_of_candidates() -> None:
    """Each gets the location that format 1 would have shown."""
    op.execute("ALTER TABLE candidates ADD COLUMN location_id INTEGER REFERENCES locations (id)")
    op.create_index("ix_candidates_location_id", "candidates", ["location_id"])
    op.execute(
        """UPDATE candidates SET location_id = (
               SELECT locations.id FROM faces JOIN locations USING (photo_id), searches
               WHERE faces.id = candidates.face_id AND faces.state != 'erased' AND searches.id = candidates.search_id
               ORDER BY gallery_id NOT IN (
                   SELECT value FROM json_each(iif(json_valid(conditions), conditions, '{}'), '$.gallery_ids')),
                   modified_ns IS NULL, locations.id
               LIMIT 1)"""
    )


def _recode_training_notes() -> None:
    """Format 1 stored sentences. All but one of them follow from the report's other keys."""
    db = op.get_bind()
    for method, text in db.exec_driver_sql("SELECT method, report FROM indexes WHERE json_valid(report)").all():
        report = json.loads(text)
        if asked := re.search(r"too few faces for (\S+),", " ".join(report.pop("notes", []))):
            report["asked_tree"] = asked[1]
        db.exec_driver_sql("UPDATE indexes SET report = ? WHERE method = ?", (json.dumps(report), method))


def _add_readers_and_dates() -> None:
    op.add_column("photos", sa.Column("taken_offset", sa.Integer()))
    op.add_column("photos", sa.Column("taken_from", sa.Text()))
    op.add_column("photos", sa.Column("is_day_only", sa.Boolean(), nullable=False, server_default="0"))
    op.add_column("photos", sa.Column("reader", sa.Integer(), nullable=False, server_default="1"))
    op.add_column("photos", sa.Column("holds_more", sa.Boolean(), nullable=False, server_default="0"))
    op.create_index("ix_photos_reader", "photos", ["reader"])
    op.execute("UPDATE photos SET taken_from = 'earlier version' WHERE taken_at IS NOT NULL")
    op.add_column("faces", sa.Column("suggested", sa.Text()))


def _add_copies() -> None:
    """Old photos get their sketches when they are read again."""
    op.add_column("photos", sa.Column("stack_id", sa.Integer()))
    op.create_index("ix_photos_stacked", "photos", ["stack_id"], sqlite_where=sa.text("stack_id IS NOT NULL"))
    op.add_column("faces", sa.Column("copy_of", sa.Integer()))
    op.create_index("ix_faces_copies", "faces", ["copy_of"], sqlite_where=sa.text("copy_of IS NOT NULL"))
    op.create_table(
        "sketches",
        sa.Column("photo_id", sa.Integer(), sa.ForeignKey("photos.id"), primary_key=True),
        sa.Column("levels", sa.LargeBinary(), nullable=False),
        sa.Column("is_new", sa.Boolean(), nullable=False),
    )
    op.create_index("ix_sketches_new", "sketches", ["photo_id"], sqlite_where=sa.text("is_new = 1"))
    op.add_column("candidates", sa.Column("is_probe_picture", sa.Boolean(), nullable=False, server_default="0"))
    op.create_table(
        "candidate_copies",
        sa.Column("search_id", sa.Integer(), sa.ForeignKey("searches.id"), primary_key=True),
        sa.Column("face_id", sa.Integer(), sa.ForeignKey("faces.id"), primary_key=True),
        sa.Column("location_id", sa.Integer(), sa.ForeignKey("locations.id"), primary_key=True),
        sa.Column("rank", sa.Integer(), nullable=False),
    )
    op.create_index("ix_candidate_copies_location_id", "candidate_copies", ["location_id"])


def _add_footage() -> None:
    """Old videos get their tracks when they are read again."""
    op.add_column("photos", sa.Column("footage", sa.JSON()))
    op.add_column("photos", sa.Column("chosen_shape", sa.Integer()))
    op.create_index("ix_photos_reshaped", "photos", ["chosen_shape"], sqlite_where=sa.text("chosen_shape IS NOT NULL"))
    op.create_table(
        "unfinished_videos",
        sa.Column("photo_id", sa.Integer(), sa.ForeignKey("photos.id"), primary_key=True),
        sa.Column("parts_read", sa.Integer(), nullable=False),
        sa.Column("damage", sa.Text()),
        sa.Column("is_read_again", sa.Boolean(), nullable=False),
    )
    op.create_table(
        "tracks",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("photo_id", sa.Integer(), sa.ForeignKey("photos.id"), nullable=False),
        sa.Column("since", sa.Integer(), nullable=False),
        sa.Column("until", sa.Integer(), nullable=False),
        sa.Column("path", sa.LargeBinary(), nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_tracks_photo_id", "tracks", ["photo_id"])
    op.add_column("faces", sa.Column("track_id", sa.Integer()))
    op.add_column("faces", sa.Column("setback", sa.Integer(), nullable=False, server_default="0"))
    op.create_index("ix_faces_tracks", "faces", ["track_id"], sqlite_where=sa.text("track_id IS NOT NULL"))
    op.add_column("candidates", sa.Column("since", sa.Integer()))
    op.add_column("candidates", sa.Column("until", sa.Integer()))


def _add_groups() -> None:
    op.add_column("faces", sa.Column("group_id", sa.Integer()))
    op.create_index("ix_faces_group_id", "faces", ["group_id"])
    op.add_column("rejected_groups", sa.Column("side", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("rejected_groups", sa.Column("former_group", sa.Integer()))
    # Format 1 counted rejections apart from namings. They go below all of those, and so are the last to be undone.
    last = op.get_bind().exec_driver_sql("SELECT max(step) FROM rejected_groups").scalar() or 0
    op.execute(f"UPDATE rejected_groups SET side = face_id, step = step - {int(last) + 1}")


def _add_comparisons() -> None:
    op.create_table(
        "comparisons",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("at", sa.Text(), nullable=False),
        sa.Column("user", sa.Text(), nullable=False),
        sa.Column("gallery_id", sa.Integer(), nullable=False),
        sa.Column("other_id", sa.Integer()),
        sa.Column("people", sa.Integer(), nullable=False),
        sa.Column("faces", sa.Integer(), nullable=False),
        sa.Column("strong_chance", sa.Float(), nullable=False),
        sa.Column("possible_chance", sa.Float(), nullable=False),
        sa.Column("last_face", sa.Integer(), nullable=False),
        sa.Column("last_location", sa.Integer(), nullable=False),
        sa.Column("last_entry", sa.Integer(), nullable=False),
        sa.Column("earlier_id", sa.Integer()),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "subjects",
        sa.Column("search_id", sa.Integer(), sa.ForeignKey("searches.id"), primary_key=True),
        sa.Column("comparison_id", sa.Integer(), sa.ForeignKey("comparisons.id"), nullable=False, index=True),
        sa.Column("person_id", sa.Integer(), sa.ForeignKey("people.id"), index=True),
        sa.Column("new_faces", sa.JSON(), nullable=False),
    )
    op.create_table(
        "subject_faces",
        sa.Column("search_id", sa.Integer(), sa.ForeignKey("searches.id"), primary_key=True),
        sa.Column("face_id", sa.Integer(), sa.ForeignKey("faces.id"), primary_key=True),
    )
    op.create_index("ix_probes_face_id", "probes", ["face_id"])
    op.add_column("probes", sa.Column("is_crop", sa.Boolean(), nullable=False, server_default="0"))
    # Format 1 showed it only by the box, which is that of every face in its crop.
    op.execute("UPDATE probes SET is_crop = face_id IS NOT NULL AND (x, y, width, height) = (39, 39, 98, 98)")


def _add_remarks() -> None:
    op.add_column("searches", sa.Column("name", sa.Text()))
    op.create_table(
        "remarks",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("photo_id", sa.Integer(), sa.ForeignKey("photos.id"), nullable=False, index=True),
        sa.Column("face_id", sa.Integer(), sa.ForeignKey("faces.id"), unique=True),
        sa.Column("is_flagged", sa.Boolean(), nullable=False),
        sa.Column("note", sa.Text(), nullable=False),
    )


def _add_exhibits_and_marks() -> None:
    for name in ("exhibit", "source"):
        op.add_column("galleries", sa.Column(name, sa.Text(), nullable=False, server_default=""))
    op.add_column("verdicts", sa.Column("marks", sa.JSON(), nullable=False, server_default="[]"))
