"""From bytes to text, in whichever encoding a file was saved."""

import codecs
import contextlib
import re
from collections import Counter

from whatgui.decks.model import Remark
from whatgui.decks.problems import Code, DeckError, Place, Problem, Unit

_SAMPLE = 32 * 1024
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_WINDOWS_1252 = "cp1252"
_WESTERN = ("àâæçéèêëîïôœùûü", "äöüßé", "áéíñóúü", "áâãàçéêíóôõú", "àèéìòù", "åäæéöø")
# A detector needs more text than a short list has, so Latin scripts are told apart by alphabet.
_LATIN = {
    _WINDOWS_1252: _WESTERN,
    "mac-roman": _WESTERN,
    "cp850": _WESTERN,
    "cp1250": ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áéíóöőúüű", "ăâîşţ", "čćđšž", "áäčďéíľňóôšťúýž"),
    "cp1254": ("çğıİöşü",),
}
_OTHER_SCRIPTS = ["cp1251", "koi8_r", "cp1253", "cp1255", "cp1256", "cp874"]
_OTHER_SCRIPTS += ["cp932", "gb18030", "big5", "cp949"]
_IN_CONTEXT = re.compile(r"(?s)(?=(.[^\x00-\x7f].))")
_CONTROLS = re.compile(rb"[\x00-\x08\x0e-\x19]")
_HIGH_BYTES = re.compile(rb"[\x80-\xff]+")
_LOST = re.compile(rb'(?<![^\s,;"])\?{3}|[a-z]\?[a-z]++(?!=)')


def decode(data: bytes) -> tuple[str, Remark | None]:
    """The text, and a note if its encoding was no more than a good guess."""
    if encoding := _encoding_by_bom(data) or _unmarked_utf16(data[:_SAMPLE]):
        return _fix_double_encoding(_decode_strictly(data, encoding).lstrip("\ufeff")), None
    if len(_CONTROLS.findall(data[:_SAMPLE].rstrip(b"\0"))) > len(data[:_SAMPLE]) // 50:
        raise DeckError(Code.NOT_TEXT)
    with contextlib.suppress(UnicodeDecodeError):
        return _fix_double_encoding(data.decode()), None
    first = _HIGH_BYTES.search(data)
    assert first is not None
    start = max(0, first.start() - 1)
    sample = data[start : start + _SAMPLE]
    if len(sample) == _SAMPLE:
        sample = sample.rpartition(b" ")[0] or sample  # Avoid cutting a multi-byte character.
    encoding = _guess_legacy_encoding(sample)
    text = _decode_strictly(data, encoding)
    return text, None if encoding == _WINDOWS_1252 else _note(
        Code.GUESSED_ENCODING, data, first.start()
    )


def lost_letters(data: bytes) -> Remark | None:
    """A spreadsheet that saves in an older encoding writes "?" for each letter that it lacks."""
    lost = None if _encoding_by_bom(data) else _LOST.search(data[:_SAMPLE])
    return _note(Code.LOST_LETTERS, data, lost.start()) if lost else None


def _note(code: Code, data: bytes, position: int) -> Remark:
    return Remark(Place(Unit.LINE, data.count(b"\n", 0, position) + 1), Problem(code))


def _encoding_by_bom(data: bytes) -> str | None:
    return next((encoding for mark, encoding in _BYTE_ORDER_MARKS if data.startswith(mark)), None)


def _unmarked_utf16(sample: bytes) -> str | None:
    """Recognises UTF-16 without a byte order mark by the zero in every other byte."""
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > max(len(sample) // 20, 8 * min(even, odd)):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_strictly(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise DeckError(Code.MIXED_ENCODING, place=Place(Unit.LINE, line)) from error


def _fix_double_encoding(text: str) -> str:
    """Mends "crÃ¨me": UTF-8 that a spreadsheet opened as Windows-1252 and saved again."""
    if "Ã" in text or "â€" in text:
        with contextlib.suppress(UnicodeError):
            return text.encode(_WINDOWS_1252).decode().lstrip("\ufeff")
    return text


def _guess_legacy_encoding(sample: bytes) -> str:
    runs = _HIGH_BYTES.findall(sample)
    whole = sum("\ufffd" not in run.decode(errors="replace") for run in runs)
    if 4 * whole >= len(runs):
        return "utf-8"  # Mostly UTF-8: decoding will fail, and name the line that is not.
    if 3 * sum(map(len, runs)) < len(sample) or max(map(len, runs)) < 4:
        # Of several that fit equally well, the more usual is listed first.
        return min(_LATIN, key=lambda encoding: _unlikely_characters(sample, encoding))
    from charset_normalizer import from_bytes

    best = from_bytes(sample, cp_isolation=_OTHER_SCRIPTS).best()
    if best is None:
        raise DeckError(Code.ENCODING)
    return best.encoding


def _unlikely_characters(sample: bytes, encoding: str) -> int:
    """How many different letters and signs would be out of place, if it were this encoding."""
    letters: set[str] = set()
    odd: Counter[str] = Counter()
    for before, char, after in set(_IN_CONTEXT.findall(f" {sample.decode(encoding, 'replace')} ")):
        if char.isalpha() and char not in "ºª":
            letters.add(char if char == "İ" else char.lower())
            odd[char] += (char.isupper() and before.islower()) or not (
                before.isalpha() or after.isalpha() or char in "àèéåíáó"
            )
        elif char in "¿¡„«‘“•":
            odd[char] += before.isalpha() and after.isalpha()
        elif char not in "’´–—…\u00a0\u00ad":
            odd[char] += char not in "”»€£¥°ºª©®™×½²·" or (before.isalpha() and after.isalpha())
    foreign = min(len(letters - set(alphabet)) for alphabet in _LATIN[encoding])
    return foreign + 2 * len(+odd)
