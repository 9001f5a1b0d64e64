"""The `evaluate` command."""

import json
from argparse import Namespace

from faceapp.case.searching import SearchOptions
from faceapp.cli.terminal import TerminalProgress
from faceapp.evaluation.protocols import Evaluation, evaluate
from faceapp.methods.base import Reach


def run_evaluate(arguments: Namespace, progress: TerminalProgress) -> int:
    if arguments.labels:
        progress.say("--labels has no effect here: the protocol decides whether names may be used.")
    search = SearchOptions(arguments.top, arguments.method, Reach(arguments.reach))
    plan = Evaluation(arguments.images, arguments.protocol, arguments.queries, arguments.models, arguments.case, search)
    figures = evaluate(plan, progress)
    progress.clear()
    if arguments.json:
        print(json.dumps(figures))
        return 0
    for key, value in figures.items():
        rows = {key: value}
        if isinstance(value, dict):
            rows = {key.replace("call_at", f"1-call@{n}"): share for n, share in value.items()}
        for name, figure in rows.items():
            print(f"{name.replace('_', ' '):28}" + (f"{figure:.1f}" if isinstance(figure, float) else str(figure)))
    return 0
