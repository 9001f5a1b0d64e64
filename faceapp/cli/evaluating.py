"""The `evaluate` and `reproduce` commands."""

import json
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

import faceapp
from faceapp.cli.terminal import TerminalProgress

_OPTIONS = (
    "protocol",
    "method",
    "queries",
    "models",
    "case",
    "distractors",
    "top",
    "scope",
    "descriptor",
    "tree",
    "seed",
    "scheduler",
)


def run_evaluate(arguments: Namespace, progress: TerminalProgress) -> int:
    if arguments.labels:
        progress.say("--labels has no effect here: the protocol decides whether names may be used.")
    figures = faceapp.evaluate(
        arguments.images, **{name: getattr(arguments, name) for name in _OPTIONS}, progress=progress
    )
    progress.clear()
    print(json.dumps(figures) if arguments.json else "\n".join(_lines(figures)))
    return 0


def _lines(figures: dict[str, Any], indent: str = "") -> Iterator[str]:
    for key, value in figures.items():
        name = indent + key.replace("_", " ")
        if not isinstance(value, dict):
            yield f"{name:32}" + (f"{value:.1f}" if isinstance(value, float) else str(value))
        elif key.startswith("call_at"):
            yield from _lines({key.replace("call_at", f"1-call@{n}"): share for n, share in value.items()}, indent)
        else:
            yield name
            yield from _lines(value, indent + "  ")


def run_reproduce(arguments: Namespace, progress: TerminalProgress) -> int:
    tables = faceapp.reproduce(
        arguments.study,
        arguments.images,
        arguments.output,
        models=arguments.models,
        case=arguments.case,
        distractors=arguments.distractors,
        progress=progress,
    )
    progress.say(f"The figures and tables are in {arguments.output}.")
    print(tables)
    return 0
