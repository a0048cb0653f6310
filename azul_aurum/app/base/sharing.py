"""The Share action, which the session puts in the menu of every screen that has a `share`."""

from collections.abc import Callable
from functools import partial

from azul_aurum.app.base.actions import File, Open
from azul_aurum.app.base.controls import Copy, Field, PictureDownload, Remark, Row, tool
from azul_aurum.app.base.dialogs import open_dialog
from azul_aurum.app.base.screen import Rows, Screen, Share
from azul_aurum.core.language import N_, _
from azul_aurum.draw.layout import FORMATS, Picture

SHARE = "share"
MakeLink = Callable[[bytes], str]
"""Returns an address that holds this content. Only a site has one, since other hosts' addresses do not last."""

_FORMAT_LABELS = {"png": N_("Picture (PNG)"), "pdf": N_("Page to print (PDF)"), "svg": N_("Drawing (SVG)")}


def with_share_button(screen: Screen, make_link: MakeLink | None) -> Screen:
    """Return the screen with Share first in its menu, if it has anything to share."""
    share = screen.share
    if not (share and (share.picture or screen.picture)):
        return screen
    button = tool(SHARE, _("Share"), on_click=partial(_open_share, share, screen.picture, make_link))
    return screen.with_rows(more=(button, *screen.rows.more))


def _open_share(share: Share, on_show: Picture | None, make_link: MakeLink | None) -> Open:
    # Unless the screen says otherwise, the picture is the one on show, so it has no card that the viewer cannot see.
    picture = share.picture() if share.picture else on_show
    assert picture
    downloads = tuple(_download(picture, share.name, kind) for kind in _FORMAT_LABELS)
    link = _link_rows(make_link(share.link())) if make_link and share.link else ()
    rows = Rows(answers=downloads, form=link)
    return open_dialog(Screen(heading=_("Share"), message=_("Save a picture of this."), rows=rows))


def _download(picture: Picture, stem: str, kind: str) -> PictureDownload:
    name = f"{stem}.{kind}"
    return PictureDownload(
        kind,
        _(_FORMAT_LABELS[kind]),
        make=lambda: File(name, picture.to_bytes(kind), FORMATS[kind]),
        picture=picture,
        file_name=name,
    )


def _link_rows(link: str) -> tuple[Row, ...]:
    return (
        (Remark("link about", _("Or send a link. Whoever opens it gets their own copy, as it is now.")),),
        (
            Field("link text", _("Link"), value=link, holds="line", on_change=lambda _text: None),
            Copy("link copy", _("Copy the link"), text=link),
        ),
    )
