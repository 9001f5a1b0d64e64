"""The `import` and `models` commands."""

from argparse import Namespace
from dataclasses import replace

from faceapp.case import models
from faceapp.case.case import Case, is_case
from faceapp.case.ingest.choosing_models import obtain, use_pack
from faceapp.case.ingest.importing import ImportOptions, import_photos, resume_imports
from faceapp.case.upkeep.relinking import relink
from faceapp.cli.terminal import TerminalProgress, plain
from faceapp.core.files import require_paths
from faceapp.records.packs import STANDARD
from faceapp.vision.packs import load_pack, standard


def run_import(arguments: Namespace, progress: TerminalProgress) -> int:
    # A typing error should leave no empty case behind.
    require_paths(arguments.paths)
    options = ImportOptions(arguments.gallery, arguments.labels, scheduler=arguments.scheduler)
    options.name_list()
    if not is_case(arguments.case) and (wanted := arguments.models or models.default_source()) != STANDARD:
        load_pack(wanted)
    with Case.open_or_create(arguments.case) as case:
        source = arguments.models
        before = models.recorded_pack(case)
        if before and before.provisional and not source:
            better = models.default_source()
            if progress.confirm(f"{models.PROVISIONAL_WARNING} Change to {better} now?"):
                source = better
        summary = import_photos(case, arguments.paths, replace(options, models=source), progress)
        for line in summary.details():
            progress.say(line)
        if (after := models.recorded_pack(case)) and after.provisional:
            progress.say(models.PROVISIONAL_WARNING)
            progress.say("To change, import with --models standard or --models DIR. Names and verdicts stay.")
    progress.clear()
    print(plain(summary.sentence()))
    return 0


def run_resume(arguments: Namespace, progress: TerminalProgress) -> int:
    with Case(arguments.case) as case:
        summaries = resume_imports(case, arguments.scheduler, progress)
    for summary in summaries:
        for line in summary.details():
            progress.say(line)
        progress.clear()
        print(plain(summary.sentence()))
    if not summaries:
        print("Every import has finished.")
    return 0


def run_models(arguments: Namespace, progress: TerminalProgress) -> int:
    if arguments.action == "download":
        obtain(STANDARD, progress)
        progress.say(f"The standard models are in {standard.standard_folder()}.")
    elif arguments.action == "export":
        standard.export(arguments.folder, progress)
        progress.say(f"Wrote the standard models to {arguments.folder}. Use them with --models.")
    else:
        with Case(arguments.case) as case:
            use_pack(case, arguments.pack, progress)
        progress.say(f"The case now uses the models {arguments.pack}.")
    return 0


def run_relink(arguments: Namespace, progress: TerminalProgress) -> int:
    with Case(arguments.case) as case:
        outcome = relink(case, arguments.folder, progress)
    progress.clear()
    print(outcome.sentence())
    return 0
