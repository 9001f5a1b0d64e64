"""The `people` and `compare` commands."""

import json
from argparse import Namespace
from dataclasses import asdict
from typing import Any

import faceapp
from faceapp.cli.terminal import TerminalProgress, plain
from faceapp.core.wording import counted, printable

_LISTED = 10


def run_people(arguments: Namespace, progress: TerminalProgress) -> int:
    with faceapp.open_case(arguments.case, progress=progress) as case:
        for person in case.people(gallery=arguments.gallery):
            progress.check()
            progress.clear()
            print(json.dumps(_as_json(person)) if arguments.json else _as_text(person))
    return 0


def _as_json(person: faceapp.Person) -> dict[str, Any]:
    own = {key: value for key, value in vars(person).items() if key != "companions"}
    dates = {key: own[key] and own[key].isoformat() for key in ("first", "last")}
    return own | dates | {"with": list(map(vars, person.companions))}


def _some(items: list[str]) -> str:
    return ", ".join(items[:_LISTED]) + (f" and {len(items) - _LISTED:,} more" if len(items) > _LISTED else "")


def _as_text(person: faceapp.Person) -> str:
    name = person.name or (f"unnamed, may be {person.resembles}" if person.resembles else "unnamed")
    dates = " to ".join(dict.fromkeys(str(each)[:10] for each in (person.first, person.last) if each))
    facts = filter(None, [counted(person.pictures, "picture"), ", ".join(person.galleries), dates])
    lines = [f"Group {person.group}: {name} ({'; '.join(facts)})", f"  faces {_some(list(map(str, person.faces)))}"]
    if person.companions:
        lines.append(f"  with {_some([f'group {each.group} in {each.pictures:,}' for each in person.companions])}")
    return "\n".join(map(plain, lines))


def run_compare(arguments: Namespace, progress: TerminalProgress) -> int:
    with faceapp.open_case(arguments.case, progress=progress) as case:
        run = case.compare(arguments.gallery, arguments.other)
    for line in [f"Comparison {run.comparison}: {run.headline}.", *run.notes, *run.warnings]:
        progress.say(line)
    for lead in run.leads:
        print(json.dumps(asdict(lead)) if arguments.json else plain(_as_row(lead)))
    return 0


def _as_row(lead: faceapp.Lead) -> str:
    who = lead.person or printable(lead.probe or "unnamed")
    if lead.band == faceapp.Band.WEAK or lead.best is None:
        return f"{'not found':9}  {who} (search {lead.search})"
    best = lead.candidates[lead.best - 1]
    facts = [counted(lead.pictures, "picture"), *[f"{len(lead.new):,} new"] * bool(lead.new)]
    facts += ["their own picture"] * best.is_probe_picture
    where = f"{best.gallery}: {printable(best.path or '')} {best.position}".rstrip()
    return f"{lead.band:9}  {who} (search {lead.search}): {', '.join(facts)}, best in {where}"
