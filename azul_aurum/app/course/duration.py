"""Estimate how long a step takes a beginner, from its text and its kinds of widget, without running anything.

The times for widgets are rough. They come from counting the words and taps in our exercises, not from timing people.
"""

import re

WORDS_A_MINUTE = 200
JAPANESE_LETTERS_A_MINUTE = 500
TAP_SECONDS = 3
PICTURE_SECONDS = 9
"""The time to read one caption of a walk-through, and go on to the next."""
QUESTION_SECONDS = 20
"""The time to read a question, think, answer it, and read why the answer is right."""
ROUND_SECONDS = 110
"""The time for a challenge in which the learner plays out a whole round, and scores it."""
WIDGET_SECONDS = {
    "predict": QUESTION_SECONDS,
    "ask": QUESTION_SECONDS,
    "challenge": 30,
    "drill": 6 * QUESTION_SECONDS,
    "ready": 8 * QUESTION_SECONDS,
}
OTHER_WIDGET_SECONDS = 90

_NOT_READ = re.compile(r"<!--.*?-->|<[^<>]*>|\]\([^()]*\)", re.DOTALL)
_WORD = r"[A-Za-z0-9][A-Za-z0-9'’-]*"
_JAPANESE_LETTER = r"[\u3040-\u30ff\u4e00-\u9fff]"


def reading_seconds(markdown: str) -> float:
    """Return the time to read some Markdown, without its comments, its tags and the addresses of its links."""
    text = _NOT_READ.sub("", markdown)
    words, letters = len(re.findall(_WORD, text)), len(re.findall(_JAPANESE_LETTER, text))
    return 60 * (words / WORDS_A_MINUTE + letters / JAPANESE_LETTERS_A_MINUTE)
