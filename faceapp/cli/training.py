"""The `train` command."""

import json
from argparse import Namespace
from dataclasses import asdict

from faceapp.case.case import Case
from faceapp.case.search import attributes
from faceapp.case.training import training
from faceapp.case.training.outcome import summary_of
from faceapp.cli.terminal import TerminalProgress
from faceapp.records.training import TrainingOptions


def run_train(arguments: Namespace, progress: TerminalProgress) -> int:
    options = TrainingOptions(arguments.descriptor, arguments.tree, arguments.seed)
    with Case(arguments.case) as case:
        if arguments.method == "attributes":
            attributes.compute(case, progress)
            weighted = attributes.weighting(case)
            printed, lines = {"weights": weighted.by_name() if weighted else {}}, []
        else:
            report = training.train(case, arguments.method, options, progress)
            printed, lines = asdict(report), summary_of(report)
    progress.clear()
    print(json.dumps(printed) if arguments.json else "\n".join([f"Trained {arguments.method}.", *lines]))
    return 0
