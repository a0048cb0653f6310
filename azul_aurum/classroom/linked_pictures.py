"""Embed the pictures that a lesson links to in its page, so that no request ever names a file."""

import posixpath
import re
from base64 import b64encode
from html import escape
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote

from PIL import Image

from azul_aurum.classroom.image_tags import Attributes, image_tag, replace_images
from azul_aurum.core.language import _

MOST_MEGABYTES = 10
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")


def with_pictures(html: str, folder: Path, lesson: str) -> str:
    """Put the pictures that some HTML links to into it. One that may not be shown becomes a sentence saying why.

    `lesson` is the lesson's path within `folder`.
    """

    def embedded(image: Attributes) -> str | None:
        source = image.get("src")
        if source is None or source.lower().startswith(("data:", "http:", "https:", "//")):
            return None
        name = unquote(re.split("[?#]", source)[0])
        if address := _as_data_address(folder.resolve(), posixpath.join(posixpath.dirname(lesson), name)):
            return image_tag({**image, "src": address})
        why = _(
            "Cannot show {name}. It must be a picture of at most {most} MB, inside the lessons' folder.",
            name=name,
            most=MOST_MEGABYTES,
        )
        return f"<em>{escape(why)}</em>"

    return replace_images(html, embedded)


def _as_data_address(folder: Path, name: str) -> str:
    """Return a picture as a `data:` address, or "" if it may not be shown. Its type is read from its content."""
    try:
        file = (folder / name).resolve(strict=True)
        if (
            not (file.is_relative_to(folder) and file.is_file())
            or file.stat().st_size > MOST_MEGABYTES * 10**6
        ):
            return ""
        content = file.read_bytes()
        is_svg = file.suffix.lower() == ".svg" and b"<svg" in content
        mime = (
            "image/svg+xml"
            if is_svg
            else Image.open(BytesIO(content), formats=_FORMATS).get_format_mimetype()
        )
    except (OSError, ValueError, RuntimeError, Image.DecompressionBombError):
        return ""
    return f"data:{mime};base64,{b64encode(content).decode()}"
