"""Files that hold other files. A kind of container is a module here, and an entry in READERS."""

from typing import BinaryIO

from faceapp.media.containers.base import Container
from faceapp.media.containers.mail import Mailbox, Message
from faceapp.media.containers.pdf import Pdf
from faceapp.media.containers.seven_zip import SevenZip
from faceapp.media.containers.sqlite import Database
from faceapp.media.containers.sqlite_log import DatabaseLog
from faceapp.media.containers.tar import Compressed, Tar
from faceapp.media.containers.zip import Zip

READERS: tuple[type[Container], ...] = (Tar, Zip, Compressed, SevenZip, Pdf, Database, DatabaseLog, Mailbox, Message)
"""The first that knows a file reads it. Any other file is searched by `embedded.Embedded`."""

_START_BYTES = 1 << 16


def open_container(file: BinaryIO) -> Container | None:
    file.seek(0)
    start = file.read(_START_BYTES)
    return next((reader(file) for reader in READERS if reader.knows(start)), None)
