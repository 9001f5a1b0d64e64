"""The `search` command."""

import json
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.labelling import tidy_name
from faceapp.case.originals import state_of_candidate
from faceapp.case.search import caveats, searching, vocabulary
from faceapp.case.search.caveats import chance_in_words
from faceapp.case.search.probes import Probe, main_probe, probes_in_file
from faceapp.case.search.quality_words import readings_of
from faceapp.case.search.searching import SearchOptions
from faceapp.cli.terminal import TerminalProgress, plain
from faceapp.core.errors import FaceAppError, UnreadableFile
from faceapp.core.files import printable
from faceapp.records.photos import OriginalState, PhotoFilter
from faceapp.records.quality import Fault
from faceapp.records.searches import Candidate, Scope, Search


def run_search(arguments: Namespace, progress: TerminalProgress) -> int:
    """Fails only if no probe could be searched."""
    searched = 0
    said = set()
    if arguments.taken_from and arguments.taken_until and arguments.taken_from > arguments.taken_until:
        raise FaceAppError("--from is later than --until, so no photo could pass.")
    with Case(arguments.case) as case:
        case.require_writable()
        where = PhotoFilter(gallery_ids(case, arguments.gallery), arguments.taken_from, arguments.taken_until)
        looks = tuple(vocabulary.parse(arguments.attributes, as_filter=True))
        options = SearchOptions(
            arguments.top, arguments.method, Scope(arguments.scope), where, looks, arguments.one_per_person
        )
        found = _probes(case, arguments, progress)
        for probes in [list(found)] if arguments.together else ([probe] for probe in found):
            if not probes:
                continue
            result = searching.search(case, probes, options, progress)
            searched += 1
            progress.clear()
            print(json.dumps(_as_json(result)) if arguments.json else _as_text(result), flush=True)
            for warning in caveats.warnings_of(result, with_quality=False) if arguments.json else []:
                if warning not in said:
                    said.add(warning)
                    progress.say(warning)
    return 0 if searched else 1


def _probes(case: Case, arguments: Namespace, progress: TerminalProgress) -> Iterator[Probe]:
    """A file that gives none is reported, and does not stop the others."""
    for path in arguments.photos:
        progress.check()
        try:
            faces = list(probes_in_file(case, path, arguments.at))
            if not faces:
                searching.log_fruitless(case)
                raise UnreadableFile("No face was found in it. In the window you can mark one.")
            yield from [main_probe(faces)] if arguments.together else faces
        except UnreadableFile as error:
            progress.say(f"{printable(path)}: {error}")
            if arguments.json:
                print(json.dumps({"probe": path, "error": str(error)}), flush=True)


def gallery_ids(case: Case, names: list[str]) -> tuple[int, ...]:
    known = {gallery.name: gallery.id for gallery in browsing.galleries(case)}
    for name in names:
        if tidy_name(name) not in known:
            raise FaceAppError(f"There is no gallery {name!r}. The galleries are: {', '.join(known) or 'none'}.")
    return tuple(known[tidy_name(name)] for name in names)


def _as_json(result: Search) -> dict[str, Any]:
    probe = result.probes[0]
    conditions = result.conditions
    return {
        "probe": probe.name,
        "box": probe.box,
        "frame": probe.frame,
        "search": result.id,
        "method": conditions.method,
        "models": conditions.pack,
        "provisional": conditions.provisional,
        "faces": conditions.faces_allowed,
        "share_searched": conditions.share,
        "quality": asdict(probe.quality),
        "not_seen": conditions.unseen and asdict(conditions.unseen),
        "headline": caveats.headline(result),
        "warnings": caveats.warnings_of(result),
        "candidates": [_candidate_as_json(candidate) for candidate in result.candidates],
    }


def _candidate_as_json(candidate: Candidate) -> dict[str, Any]:
    face = candidate.face
    location = candidate.filing
    return {
        "rank": candidate.rank,
        "path": location and location.path,
        "original": state_of_candidate(candidate),
        "box": face and face.box,
        "score": round(candidate.score, 5),
        "person": candidate.person,
        "band": candidate.band,
        "stranger_chance": candidate.chance,
        "quality": candidate.quality,
        "fault": None if candidate.fault is None else Fault(candidate.fault).name.lower(),
        "face": candidate.face_id,
        "frame": face and face.frame,
        "gallery": location and location.gallery.name,
        "paths": [place.path for place in candidate.photo.filings] if candidate.photo else [],
    }


def _as_text(result: Search) -> str:
    probe = result.probes[0]
    source = f"{printable(probe.name)} {probe.position}".rstrip()
    lines = [f"{source}, face at {list(probe.box)}: search {result.id}"]
    lines.append(". ".join(f"{name}: {value}" for name, value in readings_of(probe.quality).items()) + ".")
    lines += [f"{caveats.headline(result)}. {caveats.coverage(result.conditions)}", *caveats.warnings_of(result)]
    width = max((len(candidate.person or "-") for candidate in result.candidates), default=0)
    for candidate in result.candidates:
        path = printable(candidate.filing.path) if candidate.filing else "erased"
        path += (
            f" ({state} since its import)"
            if (state := state_of_candidate(candidate)) in (OriginalState.CHANGED, OriginalState.MISSING)
            else ""
        )
        name = candidate.person or "-"
        position = candidate.photo.facts.position(candidate.face.frame) if candidate.photo and candidate.face else ""
        lines.append(
            f"{candidate.rank:4}  {candidate.score:6.3f}  {candidate.band:8}  {name:{width}}  {path} {position}"
        )
    if result.candidates:
        lines.append(f"Rank 1: {chance_in_words(result.candidates[0].chance)} It is only a lead.")
    return "\n".join(map(plain, lines)) + "\n"
