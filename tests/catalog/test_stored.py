"""What is stored has keys of its own."""

from dataclasses import dataclass

import pytest

from faceapp.catalog.format.stored import Schema
from faceapp.records.searches import Scope


@dataclass
class Renamed:
    scope: Scope
    added_later: int = 7


def test_a_renamed_field_keeps_its_stored_key():
    schema = Schema(Renamed, reach=("scope", Scope), later="added_later")
    assert schema({"reach": "quick"}) == Renamed(Scope.QUICK)
    assert schema({"reach": "quick"}).scope is Scope.QUICK
    assert schema.written(Renamed(Scope.QUICK, 1)) == {"reach": "quick", "later": 1}


def test_a_schema_that_misses_a_field_is_refused():
    with pytest.raises(TypeError, match="Renamed"):
        Schema(Renamed, reach="reach", later="added_later")
