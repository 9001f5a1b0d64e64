"""Each reader gives each member's very bytes, finds it again by its name, and says what it could not reach."""

import base64
import gzip
import io
import json
import os
import sqlite3
import struct
import threading
import zipfile
import zlib
from contextlib import closing

import apsw
import numpy as np
import pytest
from inflate64 import Deflater
from PIL import Image

from faceapp.core.errors import HoldsNoPicture, OverLimit, Unreachable, UnreadableFile
from faceapp.media.containers import limits, open_container, tar, unpacking
from faceapp.media.containers.base import Member
from faceapp.media.containers.embedded import Embedded
from faceapp.media.containers.unpacking import unpacked
from faceapp.media.location import Location
from faceapp.media.opening import open_media
from faceapp.media.reaching import reach
from tests.support import data
from tests.support.packing import as_pdf, encoded, in_a_database, mailed, seven_zipped, tarred, written, zipped

JPEG = encoded(data.portrait(), quality=95)
PNG = encoded(data.stranger(), "PNG")
BOTH = {"DCIM/1.jpg": JPEG, "Zoë 2.png": PNG}


def contents(content, container=None):
    """By name, with an error in place of what cannot be had. The container's own is under None."""
    found = {}
    try:
        for member in (container or open_container(io.BytesIO(content))).members():
            try:
                found[member.name] = unpacked(member, None).read()
            except UnreadableFile as error:
                found[member.name] = str(error)
    except UnreadableFile as error:
        found[None] = str(error)
    return found


PACKERS = {
    "zip": zipped,
    "stored zip": lambda members: zipped(members, zipfile.ZIP_STORED),
    "lzma zip": lambda members: zipped(members, zipfile.ZIP_LZMA),
    "tar": tarred,
    "tar.gz": lambda members: tarred(members, "gz"),
    "tar.bz2": lambda members: tarred(members, "bz2"),
    "tar.xz": lambda members: tarred(members, "xz"),
    "tar.zst": lambda members: tar.zstd.compress(tarred(members)),
    "7z": seven_zipped,
    "mail": mailed,
}


@pytest.mark.parametrize("kind", PACKERS)
def test_members_come_whole_and_are_found_again(kind, tmp_path):
    path = written(tmp_path / "look!" / "evidence", PACKERS[kind](BOTH))
    threads = threading.active_count()
    assert BOTH.items() <= contents(path.read_bytes()).items()
    assert None not in contents(path.read_bytes())
    locations = [Location.parse(f"{path}!/{name}") for name in BOTH]
    assert [location.read() for location in locations] == [JPEG, PNG]
    assert {str(found): stream.read() for _, found, stream in reach(locations)} == {
        f"{path}!/{name}": content for name, content in BOTH.items()
    }
    with pytest.raises(Unreachable, match="holds no other"):
        Location.parse(f"{path}!/other").read()
    assert threading.active_count() == threads


@pytest.mark.parametrize("kind", PACKERS)
def test_one_that_is_cut_off_says_so(kind):
    whole = PACKERS[kind](BOTH)
    found = contents(whole[: len(whole) * 2 // 3])
    assert None in found
    if kind not in ("7z", "tar.bz2", "lzma zip", "tar.zst"):  # These need their end, or a whole block.
        assert found["DCIM/1.jpg"] == JPEG


def test_the_directory_of_a_zip_inside_one_that_is_cut_off_is_not_taken_for_its_own():
    whole = zipped({"1.jpg": JPEG, "letter.docx": zipped({"a.xml": b"<a/>"}), "2.jpg": JPEG}, zipfile.ZIP_STORED)
    found = contents(whole[:-3000])
    assert (found["1.jpg"], "cut off" in found[None]) == (JPEG, True)


def test_a_damaged_header_of_a_tar_costs_one_member_and_is_told():
    whole = bytearray(tarred({"a": b"1", "b": b"2", "c": b"3"}))
    whole[1024:1034] = b"\xff" * 10
    assert {name: value[:11] for name, value in contents(whole).items()} == {"a": b"1", "c": b"3", None: "The archive"}


def test_damaged_and_encrypted_members_are_named():
    whole = bytearray(zipped({"a.jpg": JPEG, "b.jpg": JPEG, "c.png": PNG}, zipfile.ZIP_STORED))
    whole[500] ^= 1
    whole[whole.rindex(b"b.jpg") - 38] |= 1
    found = contents(whole)
    assert ("damaged" in found["a.jpg"], "encrypted" in found["b.jpg"], found["c.png"]) == (True, True, PNG)
    for hidden_names in (False, True):
        assert "encrypted" in contents(seven_zipped(BOTH, password="x", header_encryption=hidden_names))[None]


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_every_member_has_a_name_of_its_own_that_leads_nowhere_else(tmp_path):
    names = ["a.jpg", "a.jpg", "a.jpg %(2)", "/a.jpg", "../../b", "c\\d", "wow!/e", "@1.jpg", "./f//g"]
    path = written(tmp_path / "odd.zip", zipped([(name, bytes([number])) for number, name in enumerate(names)]))
    found = contents(path.read_bytes())
    assert list(found) == [
        *("a.jpg", "a.jpg %(2)", "a.jpg %25(2)", "a.jpg %(3)", "%2E./%2E./b", "c/d", "wow%21/e", "%401.jpg", "f/g")
    ]
    assert [Location.parse(f"{path}!/{name}").read()[0] for name in found] == list(range(len(names)))


def test_the_zips_of_windows_and_of_macos():
    deflater = Deflater()
    packed = deflater.deflate(PNG) + deflater.flush()
    whole = bytearray(zipped({"Zoe1": packed}, zipfile.ZIP_STORED).replace(b"Zoe1", "Zoë".encode()))
    directory = whole.rindex(b"PK\x01\x02")
    struct.pack_into("<H", whole, directory + 10, 9)
    struct.pack_into("<III", whole, directory + 16, zlib.crc32(PNG), len(packed), len(PNG))
    assert contents(whole) == {"Zoë": PNG}


def test_a_packed_file_and_a_mailbox(tmp_path):
    assert contents(gzip.compress(JPEG)) == {"content": JPEG}
    box = b"".join(b"From someone Tue Jun 15 14:30:00 2021\n" + mailed({name: BOTH[name]}) + b"\n" for name in BOTH)
    assert list(contents(box)) == ["message 1.eml", "message 2.eml"]
    assert Location.parse(f"{written(tmp_path / 'Inbox', box)}!/message 2.eml!/Zoë 2.png").read() == PNG


def test_values_of_a_database_that_are_pictures(tmp_path):
    wrapped = b"\xac\xed\0\x05 an object " + JPEG
    path = written(tmp_path / "chat.db", in_a_database([JPEG, os.urandom(3000), None, wrapped, 7]))
    assert contents(path.read_bytes()) == {'my "chat"/picture/1': JPEG, 'my "chat"/picture/4': wrapped}
    assert Location.parse(f'{path}!/my "chat"/picture/4!/@15.jpg').read() == JPEG
    assert list(tmp_path.glob("chat*")) == [path]
    found = contents(in_a_database([JPEG] * 40)[:400_000])
    assert "damaged" in found.pop(None)
    assert set(found.values()) == {JPEG}


def test_values_in_other_forms():
    webp = encoded(data.portrait(), "WEBP")
    wanted = [gzip.compress(JPEG), b"\1" + webp, base64.b64encode(webp).decode(), mailed(BOTH), seven_zipped(BOTH)]
    assert len(contents(in_a_database([*wanted, gzip.compress(os.urandom(3000)[::-1].hex().encode())]))) == len(wanted)


def test_a_log_whose_pages_end_in_reserved_bytes(tmp_path):
    with closing(apsw.Connection(str(tmp_path / "chat.db"))) as db:
        db.reserve_bytes("main", 12)
        db.execute("CREATE TABLE a (picture); PRAGMA journal_mode = WAL").fetchall()
        db.execute("INSERT INTO a VALUES (?)", [JPEG])
        assert (tmp_path / "chat.db").read_bytes()[20] == 12
        assert list(contents((tmp_path / "chat.db-wal").read_bytes()).values()) == [JPEG]


def test_archives_behind_a_program_are_found_or_named():
    for archive in (seven_zipped(BOTH), zipped(BOTH), b"Rar!\x1a\x07\x01\x00 closed"):
        assert list(contents(None, Embedded(io.BytesIO(b"MZ" + bytes(500) + archive))).values()) == [archive]


def test_rows_that_are_only_in_the_log_of_a_database(tmp_path):
    with closing(sqlite3.connect(tmp_path / "chat.db", isolation_level=None)) as db:
        db.executescript("PRAGMA journal_mode = WAL; CREATE TABLE a (picture, note)")
        db.execute("CREATE TABLE b (key PRIMARY KEY, picture) WITHOUT ROWID")
        db.execute("INSERT INTO a VALUES (?, 'since deleted')", [JPEG])
        db.execute("DELETE FROM a")
        db.execute("INSERT INTO b VALUES ('k', ?)", [PNG])
        assert list(contents((tmp_path / "chat.db-wal").read_bytes()).values()) == [JPEG, PNG]
    assert contents((tmp_path / "chat.db").read_bytes()) == {"b/picture/1": PNG}


def test_pictures_anywhere_in_a_file_of_any_kind():
    exif = Image.Exif()
    exif[0x927C] = encoded(data.no_face())  # A preview inside a picture is no picture of its own.
    outer = encoded(data.portrait(), exif=exif, progressive=True)
    gap = bytes((1 << 20) - len(outer) - 5)
    cache = b"CMM" + outer + gap + PNG + b"\xff\xd8\xff\xe0 by chance" + encoded(data.no_face()[:8, :8]) + JPEG[:5000]
    search = Embedded(io.BytesIO(cache))
    assert list(contents(None, search).values()) == [outer, PNG, JPEG[:5000]]
    assert search.explain_the_file()
    search = Embedded(io.BytesIO(JPEG + np.random.default_rng(0).bytes(100_000)))
    assert (len(contents(None, search)), search.explain_the_file()) == (1, False)


@pytest.mark.parametrize(
    "text",
    [
        b'<p>Hi</p><img src="data:image/jpeg;base64,' + base64.b64encode(JPEG) + b'">',
        b"PHOTO;ENCODING=b:" + base64.encodebytes(JPEG).replace(b"\n", b"\r\n ") + b"\r\nEND:VCARD",
        json.dumps({"photo": base64.encodebytes(JPEG).decode()}).replace("/", "\\/").encode(),
    ],
    ids=["web page", "vCard", "JSON"],
)
def test_pictures_written_as_text(text):
    search = Embedded(io.BytesIO(text))
    assert (list(contents(None, search).values()), search.explain_the_file()) == ([JPEG], True)


def test_a_pdf_gives_its_pictures_as_they_are_and_needs_no_drawing():
    def draw(pdf):
        pdf.image(io.BytesIO(JPEG), 40, 80, 100)
        pdf.add_page()
        pdf.image(io.BytesIO(PNG), 40, 80, 100)
        pdf.embed_file(bytes=b"attached", basename="notes.txt")

    found = contents(pdf := as_pdf(draw))
    assert list(found) == ["page 1/picture 1.jpg", "page 2/picture 1.pnm", "notes.txt"]
    assert (found["page 1/picture 1.jpg"], found["notes.txt"]) == (JPEG, b"attached")
    assert np.array_equal(data.pixels_of(io.BytesIO(found["page 2/picture 1.pnm"])), data.stranger())
    with pytest.raises(HoldsNoPicture):
        next(open_media(io.BytesIO(pdf), "a.pdf").samples())
    assert "encrypted" in contents(as_pdf(lambda pdf: pdf.set_encryption("owner", "user")))[None]


def test_a_pdfs_covered_adjoining_clipped_and_unplaced_pictures():
    other = encoded(data.stranger())

    def draw(pdf):
        pdf.image(io.BytesIO(JPEG), 40, 80, 100, 100)
        pdf.image(io.BytesIO(encoded(data.portrait()[::-1])), 140, 80, 100, 100)
        pdf.rect(40, 80, 200, 100, style="F")
        pdf.file_attachment_annotation(None, 40, 300, bytes=PNG, basename="clipped.png")

    reader = open_container(io.BytesIO(as_pdf(draw) + b"9 0 obj <<>> stream\n" + other + b"\nendstream endobj\n"))
    found = contents(None, reader)
    assert (found["page 1/picture 1.jpg"], found["page 1/clipped.png"], found["page 1/picture 2.jpg"][:2]) == (
        JPEG,
        PNG,
        JPEG[:2],
    )
    assert list(contents(None, reader.unplaced()).values()) == [other]


def test_a_picture_that_a_pdf_carries_in_its_mask_is_drawn():
    ink = np.zeros((220, 220, 4), np.uint8)
    ink[:, :, 3] = 255 - data.portrait()[:, :, 1]
    pdf = as_pdf(lambda pdf: pdf.image(Image.fromarray(ink), 72, 72, 55, 55))
    [frame] = open_media(io.BytesIO(pdf), "a.pdf").samples()
    assert np.abs(frame.pixels[288:508, 288:508, 1] - data.portrait()[:, :, 1].astype(int)).mean() < 8


def test_a_page_of_strips_is_drawn():
    def draw(pdf):
        pdf.add_page()
        for top in range(0, 220, 20):
            pdf.image(Image.fromarray(data.portrait()[top : top + 20]), 72, 72 + top / 4, 55, 5)

    pdf = as_pdf(draw)
    [frame] = open_media(io.BytesIO(pdf), "a.pdf").samples()
    assert (contents(pdf), frame.number) == ({}, 1)
    assert np.abs(frame.pixels[288:508, 288:508] - data.portrait().astype(int)).mean() < 8


def test_a_large_member_is_unpacked_into_the_case_and_nowhere_else(tmp_path, monkeypatch):
    monkeypatch.setattr(unpacking, "IN_MEMORY", 10)
    member = Member("large", 0, lambda: [bytes(8)] * 3)
    with unpacked(member, tmp_path / "scratch") as stream:
        assert (stream.read(), len(list((tmp_path / "scratch").iterdir()))) == (bytes(24), 1)
    assert not list((tmp_path / "scratch").iterdir())
    assert unpacked(member, None).read() == bytes(24)
    monkeypatch.setattr(limits, "MEMORY_BYTES", 20)
    with pytest.raises(UnreadableFile, match="too large to unpack in memory"):
        unpacked(member, None)
    with pytest.raises(OverLimit):
        unpacked(Member("liar", 1, lambda: iter(lambda: bytes(1000), None)), tmp_path, limits.Allowance(10_000))


def test_an_archive_is_not_held_open_and_a_changed_one_is_read_anew(tmp_path):
    import psutil

    path = written(tmp_path / "phone.zip", zipped(BOTH))
    location = Location.parse(f"{path}!/DCIM/1.jpg")
    assert location.read() == location.read() == JPEG
    assert str(path) not in [file.path for file in psutil.Process().open_files()]
    written(path, zipped({"DCIM/1.jpg": b"another"}))
    assert location.read() == b"another"
