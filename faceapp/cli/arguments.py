"""The commands and their options. Kept free of heavy imports, so that `--help` is instant."""

import argparse
import os
import re
import sys
from datetime import date
from pathlib import Path
from typing import Any

from faceapp.core.files.disk import matching
from faceapp.core.version import VERSION
from faceapp.methods import DEFAULT_METHOD, METHODS
from faceapp.records.footage import CHOSEN_SHAPES

COMMANDS = {
    "import": "importing:run_import",
    "resume": "importing:run_resume",
    "read-again": "importing:run_read_again",
    "reshape": "importing:run_reshape",
    "search": "searching:run_search",
    "photos": "photos:run_photos",
    "name": "photos:run_name",
    "people": "people:run_people",
    "compare": "people:run_compare",
    "export": "photos:run_export",
    "train": "training:run_train",
    "reproduce": "evaluating:run_reproduce",
    "relink": "importing:run_relink",
    "rename": "galleries:run_rename",
    "move": "galleries:run_move",
    "report": "inspecting:run_report",
    "erase": "erasing:run_erase",
    "details": "details:run_details",
    "activity": "details:run_activity",
    "status": "inspecting:run_status",
    "check": "inspecting:run_check",
    "models": "importing:run_models",
    "evaluate": "evaluating:run_evaluate",
}
PROTOCOLS = ("retrieval", "map", "unseen", "open-set", "pairs", "poor")
DESCRIPTORS = ("lbp", "embedding", "lpq", "lbp+lpq")
_PACKS = "standard|builtin|DIR"


class _Wildcards(argparse.Action):
    """Windows' shells leave * and ? to the program. No file's name there holds either."""

    def __call__(self, parser: Any, namespace: argparse.Namespace, values: Any, option_string: Any = None) -> None:
        found: list[Any] = []
        for value in values:
            has_wildcard = sys.platform == "win32" and re.search(r"[*?]", os.path.splitdrive(value)[1])
            matches = matching(value) if has_wildcard else []
            found += map(type(value), matches or [value])
        setattr(namespace, self.dest, found)


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is no whole number above 0")
    return int(text)


def _whole(text: str) -> int:
    if not text.isdecimal() or int(text) >= 2**32:
        raise argparse.ArgumentTypeError(f"{text!r} is no whole number from 0 to {2**32 - 1}")
    return int(text)


def _seconds(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is no number of seconds, such as 12.5")
    return float(text)


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is no date of the form 2024-12-31") from None


def _add_import_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--models",
        metavar=_PACKS,
        help="the model pack; a case that has another is changed to it. New cases take FACEAPP_MODELS, or standard",
    )
    parser.add_argument(
        "--labels",
        metavar="folders|FILE",
        help="name each photo's main face after its folder, or from a CSV or .xlsx of file and name",
    )
    parser.add_argument("--scheduler", metavar="ADDRESS", help="read the photos on this Dask cluster")


def _add_search_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--top", type=_positive, default=20, metavar="N", help="candidates to list (default 20)")
    parser.add_argument("--method", choices=METHODS, default=DEFAULT_METHOD, help="how to rank (default %(default)s)")
    parser.add_argument(
        "--quick",
        dest="scope",
        action="store_const",
        const="quick",
        default="complete",
        help="search only the most promising part of the case; this can miss the person",
    )
    parser.add_argument(
        "--one-leaf",
        dest="scope",
        action="store_const",
        const="one-leaf",
        help="search one leaf of the tree, as the hierarchy's paper does; this often misses the person",
    )


def _add_training_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--descriptor",
        choices=DESCRIPTORS,
        help="hierarchy: lbp (default) or embedding; fusion: lbp+lpq (default), lbp or lpq",
    )
    parser.add_argument(
        "--tree",
        default="256-d4",
        metavar="SHAPE",
        help="the hierarchy's starting dimension and levels (default %(default)s); 256-d3-b4 has four branches",
    )
    parser.add_argument("--seed", type=_whole, default=0, metavar="N", help="the same seed learns the same model")


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="faceapp",
        usage="faceapp [CASE]\n       faceapp COMMAND ...",
        description="Offline face search. With no command, the window opens, on CASE if one is given.",
        epilog="A result is a lead, never an identification. Each command has its own --help.",
    )
    parser.add_argument("--version", action="version", version=f"faceapp {VERSION}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND", prog="faceapp")

    def command(name: str, summary: str, case: bool = True, json: bool = False) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary[0].upper() + summary[1:] + ".")
        if case:
            added.add_argument("case", type=Path, metavar="CASE", help="the case's folder")
        if json:
            added.add_argument("--json", action="store_true", help="print JSON")
        return added

    importing = command("import", "add folders and files to a case, which is created if it is new")
    importing.add_argument("paths", type=Path, nargs="+", action=_Wildcards, metavar="PATH")
    importing.add_argument("--gallery", metavar="NAME", help="the gallery to add to (default: the folder's name)")
    _add_import_options(importing)

    resume = command("resume", "go on with the imports that were cancelled or killed")
    resume.add_argument("--give-up", action="store_true", help="end them instead; their unread files stay listed")
    again = command("read-again", "read the files that an earlier version skipped, or may have missed faces in")
    for each in (resume, again):
        each.add_argument("--scheduler", metavar="ADDRESS", help="read the photos on this Dask cluster")

    reshape = command("reshape", "read a video again in another shape, if its faces look too thin or too wide")
    reshape.add_argument("video", type=Path, metavar="VIDEO", help="the path that it was imported from")
    reshape.add_argument("shape", choices=CHOSEN_SHAPES, help="wide and tall double the stored width or height")

    rename = command("rename", "give a gallery another name")
    rename.add_argument("gallery", metavar="GALLERY")
    rename.add_argument("name", metavar="NAME")

    move = command("move", "move what was imported from these folders and files to another gallery")
    move.add_argument("paths", type=Path, nargs="+", action=_Wildcards, metavar="PATH")
    move.add_argument("--to", required=True, metavar="GALLERY", help="it is made if it is new")
    move.add_argument("--from", dest="source", metavar="GALLERY", help="needed if the photos are in several")

    search = command("search", "list the faces most like each face in each photo", json=True)
    search.add_argument("photos", nargs="+", action=_Wildcards, metavar="PHOTO")
    _add_search_options(search)
    search.add_argument("--gallery", action="append", default=[], metavar="NAME", help="only this gallery; repeatable")
    search.add_argument("--from", dest="taken_from", type=_day, metavar="DATE", help="only photos taken from this day")
    search.add_argument("--until", dest="taken_until", type=_day, metavar="DATE", help="only photos taken until it")

    search.add_argument(
        "--attributes", default="", metavar="TEXT", help='hide faces that seem not to fit, as in "glasses, no beard"'
    )

    search.add_argument(
        "--together", action="store_true", help="the photos are of one person: search once, with the main face of each"
    )
    search.add_argument("--one-per-person", action="store_true", help="list only the best face of each named person")

    search.add_argument("--at", type=_seconds, metavar="SECONDS", help="of a video, search only the frame at this time")

    photos = command("photos", "list the photos of a case, with their faces' numbers and names", json=True)
    photos.add_argument("--gallery", action="append", default=[], metavar="NAME", help="only this gallery; repeatable")

    naming = command("name", "give faces a name")
    naming.add_argument("name", metavar="NAME", help='"" takes the name away')
    naming.add_argument("faces", type=_positive, nargs="+", metavar="FACE", help="its number, from photos or search")

    people = command("people", "list everyone in a case, named or not, most pictures first", json=True)
    people.add_argument("--gallery", action="append", default=[], metavar="NAME", help="only this gallery; repeatable")

    compare = command("compare", "search for everyone of one gallery in another", json=True)
    compare.add_argument("gallery", metavar="GALLERY", help="a list of wanted people, or a device")
    compare.add_argument("other", nargs="?", metavar="OTHER", help="by default all the other galleries")

    copies = command("export", "copy originals to a new folder, with their hashes; by default those that are flagged")
    copies.add_argument("folder", type=Path, metavar="FOLDER")
    for option in ("photo", "face"):
        copies.add_argument(
            f"--{option}", type=_positive, nargs="+", action="extend", default=[], metavar="N", help="by its number"
        )

    train = command("train", "learn a method from the case's names and verdicts", json=True)
    train.add_argument("method", choices=[*METHODS, "attributes"])
    _add_training_options(train)

    command("status", "say what a case holds, and what it has not seen", json=True)

    check = command("check", "verify a case's catalog, log, crops, vectors and indexes, and its originals")
    check.add_argument("--repair", action="store_true", help="make damaged crops, vectors and indexes again")
    check.add_argument("--report", type=Path, metavar="FILE", help="only say whether this came from the case unaltered")
    check.add_argument("--redetect", action="store_true", help="search all originals for faces again")

    details = command("details", "show or set what reports say of a case and its galleries", json=True)
    for option in ("title", "reference", "agency", "purpose"):
        details.add_argument(f"--{option}", metavar="TEXT")
    details.add_argument("--delete-by", metavar="DATE", help='as 2024-12-31; "" takes it away')
    details.add_argument("--examiner", metavar="NAME", help="your name, for this and every other case")
    details.add_argument("--gallery", metavar="NAME", help="the gallery that the next two are of")
    details.add_argument("--exhibit", metavar="TEXT", help="its exhibit number")
    details.add_argument("--source", metavar="TEXT", help="where it came from")

    activity = command("activity", "list the audit log as sentences", json=True)
    activity.add_argument("--find", default="", metavar="TEXT", help="only entries with all these words")
    activity.add_argument("--to", type=Path, metavar="FILE", help="write them to a .csv or .json instead")

    relink = command("relink", "find originals that have moved, by their hashes")
    relink.add_argument("folder", type=Path, metavar="FOLDER", help="where to look")

    report = command("report", "write the report of a search, a comparison, a person or a gallery")
    subject = report.add_mutually_exclusive_group(required=True)
    subject.add_argument("search", type=_positive, nargs="?", metavar="SEARCH", help="its number")
    subject.add_argument("--comparison", type=_positive, metavar="N", help="a comparison, in place of a search")
    subject.add_argument("--person", metavar="NAME", help="a named person")
    subject.add_argument("--group", type=_positive, metavar="N", help="a person or a group, by the number from people")
    subject.add_argument("--gallery", metavar="NAME", help="a gallery")
    report.add_argument(
        "--full", action="store_true", help="a PDF with every candidate's name and face, for disclosure"
    )
    report.add_argument("--paper", type=str.capitalize, choices=("A4", "Letter"), default="A4", help="default A4")
    report.add_argument("--conclusion", default="", metavar="TEXT", help="the examiner's own, for the first page")
    report.add_argument("output", type=Path, metavar="OUT", help="a name that ends in .pdf, .csv or .json")

    erase = command("erase", "remove a photo, a person or a gallery from a case for good; originals stay")
    what = erase.add_mutually_exclusive_group()
    what.add_argument("--photo", type=Path, metavar="PATH")
    what.add_argument("--person", metavar="NAME")
    what.add_argument("--gallery", metavar="NAME")
    for option, kind, metavar, summary in (
        ("face", _positive, "FACE", "these faces, by their numbers"),
        ("photo", Path, "PATH", "these photos"),
        ("probe", _positive, "SEARCH", "the stored probes of these searches"),
        ("name", str, "NAME", "these other names of the person, wherever they are mentioned"),
    ):
        erase.add_argument(
            f"--also-{option}",
            type=kind,
            nargs="+",
            action="extend",
            default=[],
            metavar=metavar,
            help=f"also {summary}",
        )
    erase.add_argument("--every-path", action="store_true", help="take the name out of unrelated paths too")
    erase.add_argument("--yes", action="store_true", help="do not ask")

    actions = command("models", "download, export or change model packs", case=False).add_subparsers(
        dest="action", required=True
    )
    actions.add_parser("download", help="fetch the standard pack")
    export = actions.add_parser("export", help="write the standard pack as a folder, for a machine with no network")
    export.add_argument("folder", type=Path, metavar="DIR")
    use = actions.add_parser("use", help="change a case's pack; ids, names and verdicts stay")
    use.add_argument("case", type=Path, metavar="CASE")
    use.add_argument("pack", metavar=_PACKS)

    evaluate = command("evaluate", "measure a method on Labeled Faces in the Wild", case=False, json=True)
    evaluate.add_argument("images", type=Path, metavar="LFW_IMAGES", help="the protocol files lie beside this folder")
    evaluate.add_argument("--protocol", choices=PROTOCOLS, default=PROTOCOLS[0], help="default %(default)s")
    evaluate.add_argument(
        "--queries", type=Path, metavar="FILE", help="queries, pairs or a manifest other than the protocol's own"
    )
    evaluate.add_argument("--case", type=Path, metavar="DIR", help="keep the gallery here, and use it again next time")
    _add_import_options(evaluate)
    _add_training_options(evaluate)
    _add_search_options(evaluate)
    evaluate.add_argument("--distractors", type=_whole, default=0, metavar="N", help="add N synthetic faces")

    reproduce = command("reproduce", "draw a paper's figures and tables from Labeled Faces in the Wild", case=False)
    reproduce.add_argument("study", choices=("hierarchy", "fusion", "codewords"))
    reproduce.add_argument("images", type=Path, metavar="LFW_IMAGES")
    reproduce.add_argument("output", type=Path, metavar="OUT", help="the folder to write to")
    reproduce.add_argument("--models", metavar=_PACKS, help="the pack that finds the faces")
    reproduce.add_argument("--case", type=Path, metavar="DIR", help="keep the gallery here, and use it again next time")
    reproduce.add_argument(
        "--distractors", type=_whole, default=10**6, metavar="N", help="the most synthetic faces to add"
    )
    return parser
