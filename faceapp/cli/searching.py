"""The `search` command."""

import json
from argparse import Namespace
from dataclasses import asdict

import faceapp
from faceapp.api import prompting
from faceapp.cli.terminal import TerminalProgress, plain
from faceapp.core.errors import UnusableProbe
from faceapp.core.wording import printable
from faceapp.records.photos import OriginalState

_OPTIONS = (
    "top",
    "method",
    "scope",
    "gallery",
    "taken_from",
    "taken_until",
    "attributes",
    "together",
    "one_per_person",
    "at",
)


def run_search(arguments: Namespace, progress: TerminalProgress) -> int:
    """A file that gives no face is reported, and does not stop the others. Fails only if none could be searched."""
    options = {name: getattr(arguments, name) for name in _OPTIONS}
    searched = 0
    said: set[str] = set()

    def tell(error: UnusableProbe) -> None:
        progress.say(str(error))
        if arguments.json:
            print(json.dumps({"probe": error.probe, "error": error.reason}), flush=True)

    with faceapp.open_case(arguments.case, progress=progress) as case:
        for probes in [arguments.photos] if arguments.together else arguments.photos:
            for result in case.search(probes, **options, on_unusable=tell):
                searched += 1
                progress.clear()
                print(json.dumps(asdict(result)) if arguments.json else _as_text(result), flush=True)
                for warning in result.warnings if arguments.json else []:
                    if warning not in said:
                        said.add(warning)
                        progress.say(warning)
    return 0 if searched else 1


def _as_text(result: faceapp.Search) -> str:
    source = f"{printable(result.probe)} {result.position}".rstrip()
    lines = [f"{source}, face at {list(result.box)}: search {result.search}"]
    lines.append(". ".join(f"{name}: {value}" for name, value in result.readings.items()) + ".")
    lines += [f"{result.headline}. {result.coverage}", *result.warnings]
    width = max((len(candidate.person or "-") for candidate in result.candidates), default=0)
    for candidate in result.candidates:
        path = printable(candidate.path or "erased")
        if candidate.original in (OriginalState.CHANGED, OriginalState.MISSING):
            path += f" ({candidate.original} since its import)"
        rated = f"{candidate.rank:4}  {candidate.score:6.3f}  {candidate.band:8}"
        lines.append(f"{rated}  {candidate.person or '-':{width}}  {path} {candidate.position}")
        lines += [f"{'':6}{prompting.OWN_PICTURE}"] * candidate.is_probe_picture
        lines += [f"{'':6}A copy: {printable(copy.path)}" for copy in candidate.copies]
    if result.candidates:
        lines.append(f"Rank 1: {prompting.chance_in_words(result.candidates[0].stranger_chance)} It is only a lead.")
    return "\n".join(map(plain, lines)) + "\n"
