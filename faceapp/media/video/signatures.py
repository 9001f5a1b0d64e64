"""Telling a video by its first bytes."""

VIDEO_SUFFIXES = {
    *(".mp4", ".m4v", ".mov", ".3gp", ".avi", ".mkv", ".webm", ".wmv", ".flv", ".mpg", ".mpeg", ".m2v", ".mts"),
    *(".m2ts", ".vob", ".dav", ".h264", ".264", ".h265", ".265", ".hevc", ".ogv", ".mxf"),
}


def format_of(start: bytes) -> str | None:
    is_still = start[8:12] in (b"heic", b"heix", b"mif1", b"avif", b"crx ")
    signatures = {
        "mov": start[4:8] in (b"ftyp", b"moov", b"mdat", b"wide", b"free") and not is_still and start[:1] == b"\0",
        "avi": start[:4] == b"RIFF" and start[8:12] == b"AVI ",
        "matroska": start[:4] == b"\x1a\x45\xdf\xa3",
        "asf": start[:4] == b"\x30\x26\xb2\x75",
        "flv": start[:4] == b"FLV\x01",
        "mpeg": start[:4] == b"\0\0\x01\xba",
        "mpegvideo": start[:4] == b"\0\0\x01\xb3",
        "h264": start[:4] == b"\0\0\0\x01" and start[4:5] in (b"\x09", b"\x27", b"\x47", b"\x67"),
        "hevc": start[:4] == b"\0\0\0\x01" and start[4:6] in (b"\x40\x01", b"\x46\x01"),
        "mpegts": b"GGG" in (start[0:377:188], start[4:389:192]),
    }
    return next((container for container, fits in signatures.items() if fits), None)
