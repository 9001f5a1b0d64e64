import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from faceapp.case.case import Case
from faceapp.catalog.format import schema, tables
from faceapp.core.errors import FaceAppError


def test_the_migrations_build_the_tables_that_the_code_uses(case):
    with case.catalog.read() as db:
        assert compare_metadata(MigrationContext.configure(db), tables.metadata) == []
    assert ScriptDirectory(Path(schema.__file__).with_name("migrations")).get_current_head() == schema.FORMAT


def test_a_newer_case_is_refused_untouched(case):
    with closing(sqlite3.connect(case.catalog.path)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '999'")

    def contents():
        return {path: path.read_bytes() for path in case.folder.rglob("*") if path.is_file()}

    before = contents()
    with pytest.raises(FaceAppError, match="newer faceapp"):
        Case(case.folder)
    assert contents() == before


def test_a_folder_of_photos_is_never_made_a_case(pictures):
    before = sorted(pictures.rglob("*"))
    with pytest.raises(FaceAppError, match="not empty"):
        Case.open_or_create(pictures)
    assert sorted(pictures.rglob("*")) == before
