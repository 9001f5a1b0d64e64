"""Labeled Faces in the Wild as it lies on disk: a folder for each person, and the protocol files beside them."""

from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from faceapp.core.errors import FaceAppError, reason_of


@dataclass(frozen=True)
class Pair:
    first: Path
    second: Path
    fold: int


def _lines(path: Path) -> list[tuple[int, str]]:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise FaceAppError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise FaceAppError(f"Cannot read {path}: {reason_of(error)}.") from error
    return [(number, line.strip()) for number, line in enumerate(text.splitlines(), 1) if line.strip()]


def all_photos(images: Path) -> list[Path]:
    found = sorted(path for path in images.glob("*/*") if path.is_file() and not path.name.startswith("."))
    if not found:
        raise FaceAppError(f"{images} holds no photos in a folder for each person.")
    return found


def read_queries(images: Path, file: Path) -> list[Path]:
    """One `Person/photo.jpg` a line."""
    by_name = {(path.parent.name.casefold(), path.name.casefold()): path for path in all_photos(images)}
    queries = []
    for number, line in _lines(file):
        parts = PureWindowsPath(line.strip('"').casefold()).parts[-2:]
        query = images.joinpath(*PureWindowsPath(line.strip('"')).parts[-2:])
        if not query.is_file() and parts not in by_name:
            raise FaceAppError(f"{file}, line {number}: {line!r} is no photo under {images}.")
        queries.append(query if query.is_file() else by_name[parts[0], parts[1]])
    if not queries:
        raise FaceAppError(f"{file} lists no queries.")
    return list(dict.fromkeys(queries))


def read_pairs(images: Path, file: Path) -> list[Pair]:
    """LFW's own format: the number of folds and of pairs of each kind in a fold, then a pair a line."""

    def photo(name: str, number: str) -> Path:
        path = images / name / f"{name}_{int(number):04}.jpg"
        if not path.is_file():
            raise ValueError(f"there is no {path}")
        return path

    pairs: list[Pair] = []
    folds = per_fold = 0
    for number, line in _lines(file):
        fields = line.split()
        try:
            if not folds:
                folds = int(fields[0])
                per_fold = 2 * int(fields[1])
                continue
            first, one, second, other = fields if len(fields) == 4 else (*fields[:2], fields[0], *fields[2:])
            pairs.append(Pair(photo(first, one), photo(second, other), len(pairs) // max(per_fold, 1)))
        except (ValueError, IndexError) as error:
            raise FaceAppError(f"{file}, line {number}: {line!r} is not in the format of pairs.txt: {error}") from None
    if folds < 2 or len(pairs) != folds * per_fold:
        raise FaceAppError(f"{file} announces {folds} folds of {per_fold} pairs, and lists {len(pairs)} pairs.")
    return pairs


def read_people(file: Path) -> set[str]:
    """The names in `peopleDevTrain.txt` or `peopleDevTest.txt`."""
    return {line.split()[0] for _, line in _lines(file)[1:]}
