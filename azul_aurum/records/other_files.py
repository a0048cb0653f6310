"""Saying what a file is when it is none of ours, such as a picture that was chosen by mistake."""

import re

from azul_aurum.core.language import N_, _

_SORTS = (
    (
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*|....ftyp(hei|mif1|avif)"
        rb"|(<\?xml[^>]*>\s*)?<(!DOCTYPE )?svg",
        N_("It is a picture."),
    ),
    (rb"....ftyp|RIFF....(WAVE|AVI )|ID3[\x02-\x04]|OggS\0|\x1aE\xdf\xa3", N_("It is a video or a sound.")),
    (rb"%PDF-", N_("It is a PDF.")),
    (
        rb"PK\x03\x04.*(\[Content_Types\]\.xml|_rels/|mimetypeapplication/)|\xd0\xcf\x11\xe0|\{\\rtf",
        N_("It is a document, a spreadsheet or a slide show."),
    ),
    (rb"PK(\x03\x04|\x05\x06)", N_("It is a zip file. Unzip it, and use the files that are inside.")),
    (rb"\s*(?i:<!doctype html|<html)", N_("It is a web page.")),
)


def describe_other_file(content: bytes) -> str:
    """Return a sentence that says what a file is, going by its first bytes, or "" if they do not tell."""
    start = content[:1000]
    return next((_(sentence) for pattern, sentence in _SORTS if re.match(pattern, start, re.DOTALL)), "")
