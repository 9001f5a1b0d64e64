"""How well a method has been measured to work, in plain words. The figures are those of docs/figures.md."""

from faceapp.case.browsing import Status
from faceapp.methods import DEFAULT_METHOD, METHODS
from faceapp.records.packs import BUILTIN, STANDARD

# The share of searches of LFW's `unseen` protocol in which the right person came first.
_BUILTIN_FIRST = 64
_TESTED_EMBEDDERS = {"0c9ad2a83969fc82155706f7020e6926b4a1a90a5476fff4a5588dfe207f64a4": 97}


def accuracy_in_words(method: str, status: Status) -> str:
    if method == DEFAULT_METHOD:
        return _of_pack(status)
    words = METHODS[method].accuracy
    record = status.indexes.get(method)
    if record is None:
        return f"Not trained on this case yet. {words}"
    if "after" in record.report:
        return f"Put the right person first in {record.report['after'][0]:.0f} of 100 trial searches in this case."
    if record.report.get("shared_metric") == "untrained":
        return "Too few people are named to train or measure it on this case. Untrained, it misses most people."
    return f"{words} It could not be measured on this case."


def _of_pack(status: Status) -> str:
    if status.pack is None:
        return ""
    info = status.pack.info
    first = _BUILTIN_FIRST if info.source == BUILTIN else _TESTED_EMBEDDERS.get(info.hashes.get("embedder", ""))
    if first is not None:
        return f"Put the right person first in {first} of 100 test searches of press photos. Poor photos do worse."
    if info.source == STANDARD:
        return "Its makers report 99 right answers in 100 when comparing two press photos. Searching is harder."
    return "We have not measured these models."
