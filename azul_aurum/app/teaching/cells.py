"""Keeping text as text when a spreadsheet opens a CSV file."""

import re
import unicodedata

# A spreadsheet reads these in its own language: here English, German, French and Spanish.
_TRUTHS = ("true", "false", "wahr", "falsch", "vrai", "faux", "verdadero", "falso")
_WORDS_OF_NUMBERS = """
    january february march april may june july august september october november december
    januar februar märz mrz mai juni juli oktober dezember
    janvier février mars avril juin juillet août septembre octobre novembre décembre
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
    monday tuesday wednesday thursday friday saturday sunday am pm de usd eur gbp jpy
"""
_JAPANESE_DATE = re.compile("明治|大正|昭和|平成|令和|午前|午後|曜日|[元年月日時分秒円火水木金土]")


def as_text(text: str) -> str:
    """Return the text, after an apostrophe if a spreadsheet might run it or make a number, date or TRUE of it.

    Quotation marks would not do: Excel converts a quoted cell too. Ordinary names, such as Otter 2, stay as they are.
    """
    plain = unicodedata.normalize("NFKC", text).strip().lower()
    words = re.findall(r"[^\W\d_]+", plain)
    is_number = any(map(str.isdigit, plain)) and all(map(_can_be_in_a_number, words))
    is_converted = plain.startswith(tuple("=+-@#")) or plain in _TRUTHS or is_number
    return f"'{text}" if is_converted else text


def id_as_text(id: str) -> str:
    """Return a hexadecimal id, after an apostrophe only in the rare case that it reads as a number."""
    return f"'{id}" if re.fullmatch("[0-9]+(e[0-9]+)?", id) else id


def _can_be_in_a_number(word: str) -> bool:
    """Return whether a word can stand beside digits in a number, a date or a time, as in 1e5, Mar 1 or 3月1日."""
    if len(word) == 1 and word.isascii():
        return True
    known = _WORDS_OF_NUMBERS.split()
    is_shortened = len(word) >= 3 and any(each.startswith(word) for each in known)
    return word in known or is_shortened or not _JAPANESE_DATE.sub("", word)
