"""The `evaluate` command."""

import json
from argparse import Namespace
from collections.abc import Iterator
from pkgutil import resolve_name
from typing import Any

from faceapp.case.search.searching import SearchOptions
from faceapp.cli.terminal import TerminalProgress
from faceapp.evaluation.protocols import evaluate
from faceapp.evaluation.trial import Evaluation
from faceapp.records.searches import Scope
from faceapp.records.training import TrainingOptions


def run_evaluate(arguments: Namespace, progress: TerminalProgress) -> int:
    if arguments.labels:
        progress.say("--labels has no effect here: the protocol decides whether names may be used.")
    search = SearchOptions(arguments.top, arguments.method, Scope(arguments.scope))
    training = TrainingOptions(arguments.descriptor, arguments.tree, arguments.seed)
    plan = Evaluation(
        arguments.images,
        arguments.protocol,
        arguments.queries,
        arguments.models,
        arguments.case,
        search,
        training,
        arguments.distractors,
        arguments.scheduler,
    )
    figures = evaluate(plan, progress)
    progress.clear()
    if arguments.json:
        print(json.dumps(figures))
        return 0
    print("\n".join(_lines(figures)))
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
    protocol = "map" if arguments.study == "codewords" else "retrieval"
    plan = Evaluation(
        arguments.images, protocol, None, arguments.models, arguments.case, distractors=arguments.distractors
    )
    arguments.output.mkdir(parents=True, exist_ok=True)
    tables = resolve_name(f"faceapp.evaluation.{arguments.study}_study:reproduce")(plan, arguments.output, progress)
    (arguments.output / f"{arguments.study}.md").write_text(tables, encoding="utf-8")
    progress.say(f"The figures and tables are in {arguments.output}.")
    print(tables)
    return 0
