"""Fetching a file from the Hugging Face hub, whose client retries, resumes and trusts the system's certificates."""

import os
import ssl
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import wait
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

from pebble import concurrent
from tqdm import tqdm

from faceapp.core.errors import Cancelled, DownloadFailed, reason_of
from faceapp.core.files.contents import sha256_of
from faceapp.core.progress import Progress
from faceapp.records.packs import HubFile


class _WrongFile(Exception):
    pass


def fetch(file: HubFile, folder: Path, progress: Progress) -> None:
    """Put `file` into `folder`, advancing `progress` by its bytes. What arrived before a failure serves next time."""
    from huggingface_hub.errors import HfHubHTTPError

    done_before = progress.step.done

    def report(received: int) -> None:
        progress.advance(done_before + received - progress.step.done)

    try:
        try:
            _fetch_revision(file, file.revision, folder, report)
        except (HfHubHTTPError, _WrongFile):  # A mirror may keep only the main branch. The hash decides either way.
            _fetch_revision(file, "main", folder, report)
    except Cancelled:
        raise
    except Exception as error:
        raise DownloadFailed(f"The standard models could not be downloaded: {_in_plain_words(error)}") from error


def _fetch_revision(file: HubFile, revision: str, folder: Path, report: Callable[[int], None]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    unfinished = folder / f"{file.name}.part"
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        ours = Path(scratch) / file.name
        with suppress(FileNotFoundError):
            unfinished.replace(ours)  # So that two downloads never write to one file.
        try:
            with ours.open("ab", buffering=0) as output:
                transfer = _start_transfer(file, revision, output)
                while not wait([transfer], 0.1).done and ours.stat().st_size <= file.size:
                    report(ours.stat().st_size)
        finally:
            if 0 < (received := ours.stat().st_size) < file.size:
                ours.replace(unfinished)
        if received < file.size:
            transfer.result()
        if received != file.size or sha256_of(ours) != file.sha256:
            unfinished.unlink(missing_ok=True)
            raise _WrongFile
        ours.replace(folder / file.name)
        report(received)


@concurrent.thread
def _start_transfer(file: HubFile, revision: str, output: BinaryIO) -> None:
    """On a thread, since the client cannot be cancelled. It ends when it finds `output` closed."""
    from huggingface_hub import constants, hf_hub_url, logging
    from huggingface_hub.file_download import http_get

    logging.set_verbosity_error()  # It would warn of every retry.
    constants.DOWNLOAD_CHUNK_SIZE = 64 * 1024  # A break loses the chunk under way, which by default is 10 MB.
    url = hf_hub_url(file.repository, file.name, revision=revision, endpoint=os.environ.get("HF_ENDPOINT"))
    no_bar: Any = partial(tqdm, disable=True)
    # Not `hf_hub_download`, which drops what has arrived when it gives up, and waits minutes for a silent network.
    http_get(url, output, resume_size=output.tell(), tqdm_class=no_bar)


def _in_plain_words(error: BaseException) -> str:
    import httpx2

    if isinstance(error, _WrongFile):
        return "what arrived has the wrong SHA-256. A proxy or a sign-in page may have answered instead of the hub."
    if any(isinstance(cause, ssl.SSLCertVerificationError) for cause in _causes(error)):
        return (
            "this computer does not trust the hub's certificate. "
            "If your network inspects traffic, add its certificate to the system's."
        )
    if (response := getattr(error, "response", None)) is not None:
        return f"the hub, or a proxy before it, refused ({response.status_code} {response.reason_phrase})."
    if isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError):
        return "the hub cannot be reached. Check the network and any proxy."
    if isinstance(error, httpx2.TransportError) and not isinstance(error, httpx2.UnsupportedProtocol):
        return "the connection kept stalling or breaking. The next try goes on from where this one stopped."
    return f"{reason_of(error).strip().splitlines()[0].rstrip('.')}."


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__
