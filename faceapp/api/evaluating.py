"""Measuring the methods on Labeled Faces in the Wild."""

from pathlib import Path
from pkgutil import resolve_name
from typing import TypeAlias

from faceapp.api import arguments
from faceapp.api.arguments import AnyPath
from faceapp.case.search.searching import SearchOptions
from faceapp.core.errors import FaceAppError
from faceapp.core.progress import Progress
from faceapp.methods import DEFAULT_METHOD
from faceapp.records.training import TrainingOptions

Figures: TypeAlias = "dict[str, float | str | Figures]"
"""By the keys of `faceapp evaluate --json`, which differ from protocol to protocol."""
_PROTOCOL_OF_STUDY = {"hierarchy": "retrieval", "fusion": "retrieval", "codewords": "map"}


def evaluate(
    images: AnyPath,
    *,
    protocol: str = "retrieval",
    method: str = DEFAULT_METHOD,
    queries: AnyPath | None = None,
    models: AnyPath | None = None,
    case: AnyPath | None = None,
    distractors: int = 0,
    top: int = 20,
    scope: str = "complete",
    descriptor: str | None = None,
    tree: str = "256-d4",
    seed: int = 0,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Figures:
    """`case` is a folder in which to keep the gallery for the next run."""
    # Imported here, since they load every method.
    from faceapp.evaluation import protocols
    from faceapp.evaluation.trial import PROTOCOL_FILES, Evaluation

    if protocol not in PROTOCOL_FILES:
        raise FaceAppError(f"There is no protocol {protocol!r}. The protocols are {', '.join(PROTOCOL_FILES)}.")
    plan = Evaluation(
        images=Path(images),
        protocol=protocol,
        queries=Path(queries) if queries else None,
        models=arguments.text_of(models),
        case=Path(case) if case else None,
        search=SearchOptions(top, method, arguments.scope_of(scope)),
        training=TrainingOptions(descriptor, tree, seed),
        distractors=distractors,
        scheduler=scheduler,
    )
    return protocols.evaluate(plan, progress or Progress())


def reproduce(
    study: str,
    images: AnyPath,
    output: AnyPath,
    *,
    models: AnyPath | None = None,
    case: AnyPath | None = None,
    distractors: int = 10**6,
    progress: Progress | None = None,
) -> str:
    """Draw a paper's figures into the folder `output`. Returns its tables as Markdown, and writes them there too."""
    from faceapp.evaluation.trial import Evaluation

    if study not in _PROTOCOL_OF_STUDY:
        raise FaceAppError(f"There is no study {study!r}. The studies are {', '.join(_PROTOCOL_OF_STUDY)}.")
    plan = Evaluation(
        images=Path(images),
        protocol=_PROTOCOL_OF_STUDY[study],
        models=arguments.text_of(models),
        case=Path(case) if case else None,
        distractors=distractors,
    )
    folder = Path(output)
    folder.mkdir(parents=True, exist_ok=True)
    tables: str = resolve_name(f"faceapp.evaluation.{study}_study:reproduce")(plan, folder, progress or Progress())
    (folder / f"{study}.md").write_text(tables, encoding="utf-8")
    return tables
