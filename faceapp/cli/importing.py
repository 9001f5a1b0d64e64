"""The `import`, `resume`, `read-again`, `reshape`, `relink` and `models` commands."""

from argparse import Namespace

import faceapp
from faceapp.api import prompting
from faceapp.cli.terminal import TerminalProgress, plain


def run_import(arguments: Namespace, progress: TerminalProgress) -> int:
    prompting.refuse_hopeless_import(arguments.case, arguments.paths, arguments.labels, arguments.models)
    with faceapp.open_case(arguments.case, create=True, progress=progress) as case:
        models = arguments.models
        if case.is_provisional and not models:
            better = prompting.default_source()
            if progress.confirm(f"{prompting.PROVISIONAL_WARNING} Change to {better} now?"):
                models = better
        summary = case.import_paths(
            arguments.paths,
            gallery=arguments.gallery,
            models=models,
            labels=arguments.labels,
            scheduler=arguments.scheduler,
        )
        _tell(summary, progress)
        for number in case.outdated_comparisons:
            progress.say(f"Comparison {number} has not seen all of this. Run faceapp compare again to see what is new.")
        if case.is_provisional:
            progress.say(prompting.PROVISIONAL_WARNING)
            progress.say("To change, import with --models standard or --models DIR. Names and verdicts stay.")
    return 0


def run_resume(arguments: Namespace, progress: TerminalProgress) -> int:
    with faceapp.open_case(arguments.case, progress=progress) as case:
        if arguments.give_up:
            print(f"Given up. Files or folders that stay listed as not seen: {case.give_up_imports():,}")
            return 0
        summaries = case.resume(scheduler=arguments.scheduler)
    for summary in summaries:
        _tell(summary, progress)
    if not summaries:
        print("Every import has finished.")
    return 0


def run_read_again(arguments: Namespace, progress: TerminalProgress) -> int:
    with faceapp.open_case(arguments.case, progress=progress) as case:
        summary = case.read_again(scheduler=arguments.scheduler)
    _tell(summary, progress)
    return 0


def run_reshape(arguments: Namespace, progress: TerminalProgress) -> int:
    with faceapp.open_case(arguments.case, progress=progress) as case:
        summary = case.reshape(arguments.video, arguments.shape)
    _tell(summary, progress)
    return 0


def _tell(summary: faceapp.ImportSummary, progress: TerminalProgress) -> None:
    for line in summary.details():
        progress.say(line)
    progress.clear()
    print(plain(summary.sentence()))


def run_models(arguments: Namespace, progress: TerminalProgress) -> int:
    if arguments.action == "download":
        progress.say(f"The standard models are in {faceapp.download_models(progress=progress)}.")
    elif arguments.action == "export":
        faceapp.export_models(arguments.folder, progress=progress)
        progress.say(f"Wrote the standard models to {arguments.folder}. Use them with --models.")
    else:
        with faceapp.open_case(arguments.case, progress=progress) as case:
            case.use_models(arguments.pack)
        progress.say(f"The case now uses the models {arguments.pack}.")
    return 0


def run_relink(arguments: Namespace, progress: TerminalProgress) -> int:
    with faceapp.open_case(arguments.case, progress=progress) as case:
        outcome = case.relink(arguments.folder)
    progress.clear()
    print(outcome.sentence())
    return 0
