"""The palette. Things that must be told apart also differ in shape or lightness."""

INK = "#2b2620"
SOFT_INK = "#62584a"
WHITE = "#ffffff"
PAPER = "#faf6ee"
SAND = "#ecdfc6"
HOLLOW = "#dccbaa"
RIM = "#b9a47c"
SHADOW = "#00000038"
NAVY = "#1d3557"
FELT = "#e3e9df"
BAIZE = "#23625a"
HIGHLIGHT = "#0091ea"
RIGHT = "#00a05a"
TURN = "#d97400"
RUN = "#8a1fd1"
WRONG = "#c1121f"
HEAT = "#f26a00"
NONE = "#00000000"


def mix(colour: str, other: str, share: float) -> str:
    """Return `colour` moved `share` of the way towards `other`."""
    channels = zip(bytes.fromhex(colour[1:7]), bytes.fromhex(other[1:7]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()
