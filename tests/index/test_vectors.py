import numpy as np
import pytest

from faceapp.core.errors import DamagedData
from faceapp.index.vectors import VectorFile
from tests.support.data import unit_vectors


def test_a_reader_sees_rows_appended_after_it_mapped_the_file(tmp_path):
    writer, vectors = VectorFile.create(tmp_path / "a.vec", 5), unit_vectors(6, 5)
    writer.write(np.array([1, 2]), vectors[1:3])
    reader = VectorFile(tmp_path / "a.vec")
    assert len(reader.rows(3)) == 3
    writer.write(np.array([5, 3, 4]), vectors[[5, 3, 4]])
    np.testing.assert_array_equal(reader.rows(6)[1:], vectors[1:])


def test_a_short_or_foreign_file_is_noticed(tmp_path):
    with pytest.raises(DamagedData, match="1 vectors where 4"):
        VectorFile.create(tmp_path / "a.vec", 5).rows(4)
    (tmp_path / "b.vec").write_bytes(b"x" * 100)
    with pytest.raises(DamagedData, match="no vector file"):
        VectorFile(tmp_path / "b.vec")
