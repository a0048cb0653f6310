"""Write a site: the offline copy's pages, with the scripts and Python that make them live and usable offline."""

import io
import json
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote, urlsplit

from nbformat import NotebookNode
from PIL import Image, ImageDraw

from azul_aurum.classroom.export.folder import write
from azul_aurum.classroom.export.pages import INDEX, OfflineCopyWriter, file_of, root_from
from azul_aurum.classroom.fonts import web_fonts
from azul_aurum.classroom.lessons import Lesson
from azul_aurum.classroom.page import live_page_files
from azul_aurum.classroom.site import packing, runtime
from azul_aurum.classroom.site.old_links import OldLinks
from azul_aurum.core.language import _, get_language, sentences
from azul_aurum.draw.colours import NAVY, PAPER, RIGHT, SAND, TURN
from azul_aurum.frontend import FRONTEND
from azul_aurum.frontend.joining import ALL_STYLES
from azul_aurum.web import first_screens
from azul_aurum.web.unsent import REMINDER

WORKER = "service-worker.js"
_ICON = 512
_NOTICE = """\
The lessons are those of azul-aurum, under the MIT licence. The fonts' licences are in {fonts}.
The rule search uses snowballstemmer, under the BSD licence in snowballstemmer/COPYING inside python.zip.
QR codes are made by segno, under the BSD licence in segno/LICENSE there.

{pyodide}"""


def _icon() -> bytes:
    """Return the site's icon: four tiles, within the circle that a phone may crop it to."""
    image = Image.new("RGB", (2 * _ICON, 2 * _ICON), NAVY)
    corners = (232, 232), (528, 232), (232, 528), (528, 528)
    for (x, y), colour in zip(corners, (PAPER, TURN, RIGHT, SAND), strict=True):
        ImageDraw.Draw(image).rounded_rectangle((x, y, x + 264, y + 264), 40, colour)
    image.reduce(2).save(png := io.BytesIO(), "PNG")
    return png.getvalue()


def _manifest() -> bytes:
    """Return the manifest that lets a phone add the site to its home screen."""
    manifest = {
        "name": _("Azul and Aurum"),
        "lang": get_language(),
        "start_url": ".",
        "scope": ".",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": NAVY,
        "icons": [
            {"src": "icon.png", "sizes": f"{_ICON}x{_ICON}", "type": "image/png", "purpose": "any maskable"}
        ],
    }
    return json.dumps(manifest).encode()


def _reasons() -> dict[str, str]:
    """Return the sentences that say why a page is not live, by the mode that the page's script sets."""
    causes = {
        "folder": _("You opened this page from a folder. It works fully only at a web address."),
        "old": _("This browser cannot run the page, because it has no WebAssembly. Try a newer one."),
        "mistyped": _(
            "This site's web server sends its .js files with the wrong type, so your browser will not run them. "
            "Ask whoever runs the site to send them as text/javascript."
        ),
        "missing": _(
            "This site's web server did not send a file that the page needs. Ask whoever runs the site to check "
            "that every file was uploaded, and that the server allows the types .mjs, .wasm and .zip."
        ),
        "failed": _("The page could not start. Check your connection and reload, or try a newer browser."),
    }
    instead = _("You can still read the lesson, and open each answer.")
    return {mode: sentences(cause, instead) for mode, cause in causes.items()}


class SiteWriter(OfflineCopyWriter):
    """Writes a site. Scripts and Python go in folders named for their content, so a page loads only its own build's."""

    widget_html_module = "azul_aurum.classroom.site.widget_html"

    def __init__(
        self, folder: Path, lessons: Mapping[str, Lesson], pyodide: Mapping[str, bytes] | None
    ) -> None:
        """Gather the site's files. `pyodide` has the runtime's, or is None to have visitors load it from the CDN."""
        super().__init__(folder, lessons)
        self.old_links = OldLinks(lessons)
        self.unlisted = self.old_links.extra_pages()
        package, self.cdn = packing.package_files(), pyodide is None
        python = {packing.PYTHON: packing.sources()}
        if pyodide:
            python = packing.compiled({**pyodide, **python})
        text = json.dumps([lesson[:4] for lesson in self._pages()], ensure_ascii=False)
        our_files = {
            packing.PYTHON: packing.with_outline(python.pop(packing.PYTHON), self.outline),
            **live_page_files("page/site.js", "host/worker.js"),
            **{f"fonts/{name}": content for name, content in web_fonts(text).items()},
        }
        self.our_folder = f"v/{packing.digest(our_files)}/"
        self.runtime = runtime.CDN if self.cdn else f"v/{packing.digest(python)}/"
        self.static = f"{self.our_folder}page/"
        self.files = {
            **{self.our_folder + name: content for name, content in our_files.items()},
            **{self.runtime + name: content for name, content in python.items()},
            "icon.png": _icon(),
            "manifest.json": _manifest(),
            "NOTICE.txt": _NOTICE.format(
                fonts=f"{self.our_folder}fonts/LICENSE.txt", pyodide=runtime.NOTICE
            ).encode(),
        }
        self.version = packing.digest({**package, **self.files, "lessons": text.encode(errors="replace")})
        sizes = [len(python[name]) if python else size for name, size in runtime.SIZES.items()]
        self.download_size = len(our_files[packing.PYTHON]) + sum(sizes)

    def _pages(self) -> list[Lesson]:
        return [*self.lessons.values(), *self.unlisted]

    def write_static(self) -> None:
        write(self.folder, self.files)

    def write_index(self, template: str, **values: object) -> None:
        first_pages = {
            lesson.language: quote(file_of(lesson)) for lesson in reversed(list(self.lessons.values()))
        }
        first = next(iter(self.lessons.values())).language
        super().write_index(
            "door.html", firsts=first_pages, first=first, root="", version=self.version, styles=[ALL_STYLES]
        )
        # The SVG files are only for still pages, which have no service worker.
        pictures = [f"pictures/{file.name}" for file in sorted(self.folder.glob("pictures/*.png"))]
        offline_list = {
            "version": self.version,
            "pages": [INDEX, *(quote(file_of(lesson)) for lesson in self._pages())],
            "files": [*self.files, *pictures, *(runtime.CDN + name for name in runtime.SHA256 if self.cdn)],
        }
        script = (FRONTEND / WORKER).read_bytes()
        write(
            self.folder, {WORKER: f"const SITE = {json.dumps(offline_list, indent=1)};\n\n".encode() + script}
        )

    def outputs(self, cell: NotebookNode) -> str:
        return first_screens.cell(cell, super().outputs(cell))

    def page(self, lesson: Lesson, template: str = "site.html", /, **values: object) -> str:
        cdn_note = _("This site loads Python from another host, {host}.", host=urlsplit(runtime.CDN).hostname)
        return super().page(
            lesson,
            template,
            root=root_from(lesson),
            styles=[ALL_STYLES, "../fonts/fonts.css"],
            reasons=_reasons(),
            says={
                "offline": _("Ready for use offline."),
                "asks": cdn_note if self.cdn else "",
                "unsent": _(REMINDER),
                "hand_in": _("Hand in"),
                "licences": _("Licences"),
            },
            lesson={
                "version": self.version,
                "runtime": self.runtime,
                "bytes": self.download_size,
                "name": lesson.name,
                "addresses": self.addresses(lesson),
                "movedLinks": self.old_links.addresses(lesson),
            },
        )
