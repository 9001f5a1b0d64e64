"""Name lists: a table of file and name, as spreadsheets save it."""

from faceapp.case.ingest.name_list.matching import match_rows
from faceapp.case.ingest.name_list.reading import read_name_list
from faceapp.case.ingest.name_list.rows import Row
from faceapp.case.ingest.name_list.tables import NAME_LIST_SUFFIXES

__all__ = ["NAME_LIST_SUFFIXES", "Row", "match_rows", "read_name_list"]
