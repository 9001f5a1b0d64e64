"""Containers, made in memory from names and bytes."""

import io
import sqlite3
import tarfile
import zipfile
from contextlib import closing
from email.message import EmailMessage

from PIL import Image


def encoded(pixels, kind="JPEG", **options):
    Image.fromarray(pixels).save(stream := io.BytesIO(), kind, **options)
    return stream.getvalue()


def zipped(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", method) as archive:
        for name, content in members.items() if isinstance(members, dict) else members:
            archive.writestr(name, content)
    return stream.getvalue()


def tarred(members, compression=""):
    with tarfile.open(fileobj=(stream := io.BytesIO()), mode=f"w:{compression}") as archive:
        for name, content in members.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return stream.getvalue()


def seven_zipped(members, **options):
    import py7zr

    with py7zr.SevenZipFile(stream := io.BytesIO(), "w", **options) as archive:
        for name, content in members.items():
            archive.writestr(content, name)
    return stream.getvalue()


def mailed(members):
    message = EmailMessage()
    message["From"] = message["To"] = "someone@example.org"
    message.set_content("See the pictures.\nFrom me, with thanks.\n")
    for name, content in members.items():
        message.add_attachment(content, maintype="application", subtype="octet-stream", filename=name)
    return message.as_bytes()


def in_a_database(values):
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute('CREATE TABLE "my ""chat""" (text, picture)')
        db.executemany('INSERT INTO "my ""chat""" VALUES (?, ?)', [("hello " * 50, value) for value in values])
        db.commit()
        return db.serialize()


def as_pdf(draw):
    """`draw` is given an fpdf document with one A4 page, measured in points."""
    from fpdf import FPDF

    pdf = FPDF(unit="pt")
    pdf.add_page()
    pdf.set_font("helvetica")
    pdf.text(40, 40, "A letter, with some words")
    pdf.rect(30, 20, 300, 30)
    draw(pdf)
    return bytes(pdf.output())


def written(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path
