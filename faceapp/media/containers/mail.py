"""Mail: one message with its attachments, or an mbox of many."""

import email
import email.errors
import io
import re
from collections.abc import Iterator
from email.header import decode_header, make_header
from functools import partial
from itertools import count

from faceapp.core.errors import OverLimit, UnreadableFile
from faceapp.media.containers.base import Container, Member
from faceapp.media.streams import find, part_of, read_at, size_of

LARGEST_MESSAGE = 300 * 10**6
_HEADERS = re.compile(rb"(?:\xef\xbb\xbf)?((?:[!-9;-~]{1,80}:.*\n(?:[ \t].*\n)*)+)")
_OF_MAIL = re.compile(rb"^(from|to|subject|date|received|message-id|mime-version|content-type):", re.I | re.M)
_ENVELOPE = re.compile(rb"From .*\n")
_CUT_OFF = (email.errors.CloseBoundaryNotFoundDefect, email.errors.StartBoundaryNotFoundDefect)


class Message(Container):
    @staticmethod
    def knows(start: bytes) -> bool:
        headers = _HEADERS.match(start)
        return bool(headers and len({name.lower() for name in _OF_MAIL.findall(headers[1])}) >= 2)

    def _members(self) -> Iterator[Member]:
        if size_of(self.file) > LARGEST_MESSAGE:
            raise OverLimit(f"A message of over {LARGEST_MESSAGE // 10**6} MB is not read")
        message = email.message_from_bytes(read_at(self.file, 0, -1).removeprefix(b"\xef\xbb\xbf"))
        for number, part in enumerate(message.walk(), 1):
            if isinstance(data := part.get_payload(decode=True), bytes):
                yield Member(_name(part.get_filename()) or f"part {number}", len(data), partial(io.BytesIO, data))
        if any(isinstance(defect, _CUT_OFF) for part in message.walk() for defect in part.defects):
            raise UnreadableFile("The message is cut off. Only what could be found in it was read")


def _name(written: str | None) -> str | None:
    try:
        return written and str(make_header(decode_header(written)))
    except (LookupError, ValueError, email.errors.HeaderParseError):
        return written


class Mailbox(Container):
    """`mailbox.mbox` needs a path, and opens it for writing."""

    is_archive = True

    @staticmethod
    def knows(start: bytes) -> bool:
        envelope = _ENVELOPE.match(start)
        return bool(envelope and Message.knows(start[envelope.end() :]))

    def _members(self) -> Iterator[Member]:
        end = size_of(self.file)
        place = 0
        for number in count(1):
            self.file.seek(place)
            start = place + len(self.file.readline(1000))
            place = self._next_message(start, end)
            yield Member(f"message {number}.eml", place - start, partial(part_of, self.file, start, place - start))
            if place == end:
                return

    def _next_message(self, place: int, end: int) -> int:
        """Not every writer escapes a line of text that starts with "From"."""
        while (place := min(find(self.file, re.compile(rb"\nFrom "), place, end) + 1, end)) < end:
            if self.knows(read_at(self.file, place, 1 << 16)):
                break
        return place
