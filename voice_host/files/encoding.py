"""Which encoding a file is in.

Statistical detectors need paragraphs, and a word list may hold three words. So each reading is tested
for whether anyone would have written it, and a file with no such reading, or with two, is refused.
"""

import codecs
import re
from itertools import islice

_MARKS = (
    # UTF-32 first: its little-endian mark begins with that of UTF-16.
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_CURE = 'Save it as UTF-8 (in Excel, "CSV UTF-8").'
_SAMPLE = 1 << 16
_SAMPLE_WORDS = 2_000
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_EXPECTED = re.compile("[\t\n\r -~\xa0-\u017f\u0300-\u036f\u1100-\u11ff\u2000-\u27bf\u3000가-힣]")
_LATIN = re.compile("[A-Za-z]")
_BEYOND_ASCII = re.compile("[^\x00-\x7f]+")
_WORD_BEYOND_ASCII = re.compile("(?<![A-Za-z])[A-Za-z]*+[^\x00-\x7f][A-Za-z\x80-\U0010ffff]*")
_WESTERN_LETTERS = "àáâãäåæçèéêëìíîïñòóôõöøùúûüÿßœ"
_WESTERN_WORD = re.compile(f"[a-z{_WESTERN_LETTERS}]*")
_WESTERN_OPENERS = "¿¡«‹“‘„‚•·€£¥©§"
_WESTERN_CLOSERS = "»›”’“‘…°®™€ºª²³½¼¾"
_WESTERN_JOINERS = re.compile("[\xa0’´–—…×]")
# What ñ, ó, í and ú become when an old Mac's file is read as Windows-1252: ara–a, avi—n, pol’tica, azœcar.
_MAC_ACCENT = re.compile("[a-z][–—][a-z]|[a-z]{3}’(?!(s|t|d|ll|re|ve)\\b)[a-z]|œ(?![ui])")


class UndecodableError(Exception):
    def __init__(self, message: str, line: int | None = None) -> None:
        self.message = message
        self.line = line


def decode(data: bytes) -> str:
    text = _marked(data)
    if text is None:
        text = _unmarked(data)
    if _looks_binary(text):
        raise _not_text()
    if "\x00" in text:
        line = text.count("\n", 0, text.index("\x00")) + 1
        raise UndecodableError("there is a zero byte, which is binary data. Type the line again.", line)
    return text


def _not_text() -> UndecodableError:
    return UndecodableError("it holds binary data, not text. Save it as plain text in UTF-8.")


def _looks_binary(text: str) -> bool:
    """A stray control character is left for the caller, who can name its line."""
    sample = text[:_SAMPLE]
    return len(_CONTROL.findall(sample)) > 3 + len(sample) // 50


def _marked(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            body = data[len(mark) :]
            try:
                return body.decode(encoding)
            except UnicodeDecodeError as error:
                line = body[: error.start].decode(encoding).count("\n") + 1
                raise UndecodableError(
                    f"the text is cut short or changes its encoding here. {_CURE}", line
                ) from None
    return None


def _unmarked(data: bytes) -> str:
    raw = data[:_SAMPLE].decode("latin-1")
    if _CONTROL.search(raw):
        if (wide := _wide(data)) is not None:
            return wide
        if _looks_binary(raw) or raw.count("\x00") > 1:
            raise _not_text()
    try:
        text = data.decode("utf-8")
    except UnicodeDecodeError as error:
        return _legacy(data, error.start)
    # A few syllables of CP949 are valid UTF-8 too: 책 would be read as å. Lone symbols, such as £, stay.
    runs = islice(_BEYOND_ASCII.finditer(text), _SAMPLE_WORDS)
    if not text.isascii() and all(any(map(str.isalpha, run[0])) and not _touches_latin(run) for run in runs):
        korean = _attempt(data, "cp949")
        if korean and all(_is_common_syllable(char) for char in set(korean) if not char.isascii()):
            return korean
    return text


def _attempt(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None


def _wide(data: bytes, least_share: float = 0.8) -> str | None:
    """UTF-16 or UTF-32 without its mark: the byte order that gives Latin letters and Hangul."""
    readings = []
    for encoding in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
        if text := _attempt(data, encoding):
            sample = text[:_SAMPLE]
            readings.append((len(_EXPECTED.findall(sample)) / len(sample), text))
    readings.sort(reverse=True)
    if not readings or readings[0][0] < least_share or (readings[1:] and readings[1][0] == readings[0][0]):
        return None
    return readings[0][1]


def _legacy(data: bytes, first_bad_byte: int) -> str:
    line = len(data[: first_bad_byte + 1].splitlines())
    if _is_partly_utf8(data):
        raise UndecodableError(f"the text is cut short or changes its encoding here. {_CURE}", line)
    korean, western = _attempt(data, "cp949"), _attempt(data, "cp1252")
    korean = korean if korean and _reads_as_korean(korean) else None
    western = western if western and _reads_as_western(western) else None
    if korean and western:
        raise UndecodableError(f"this could be Korean (CP949) or Western (Windows-1252) text. {_CURE}", line)
    # A single line of Hangul in UTF-16 may have no zero byte to give it away.
    text = korean or western or _wide(data, least_share=1)
    if text is None:
        raise UndecodableError(f"the encoding is not UTF-8, UTF-16, CP949 or Windows-1252. {_CURE}", line)
    return text


def _is_partly_utf8(data: bytes) -> bool:
    """Whether some word is Hangul or accented Latin in UTF-8, which other encodings hardly give by chance."""
    text = data.decode("utf-8", "replace")
    return any(
        "\ufffd" not in word and re.search("[가-힣]{2}|[A-Za-z]{2}[à-ÿ]|[à-ÿ][a-z]{2}", word)
        for word in _words_beyond_ascii(text)
    )


def _words_beyond_ascii(text: str) -> set[str]:
    return {found[0] for found in islice(_WORD_BEYOND_ASCII.finditer(text), _SAMPLE_WORDS)}


def _touches_latin(run: re.Match[str]) -> bool:
    return bool(_LATIN.search(run.string, max(run.start() - 1, 0), run.end() + 1))


def _is_common_syllable(char: str) -> bool:
    """One of the 2,350 syllables of KS X 1001. An accent before a plain letter reads as one of the rest."""
    return "가" <= char <= "힣" and min(char.encode("cp949")) >= 0xA1


def _reads_as_korean(text: str) -> bool:
    likely = unlikely = 0
    for run in islice(_BEYOND_ASCII.finditer(text), _SAMPLE_WORDS):
        for char in run[0][:100]:
            if _is_common_syllable(char) or (not char.isalpha() and not _touches_latin(run)):
                likely += 1
            elif not ("가" <= char <= "힣" and any(map(_is_common_syllable, run[0][:100]))):
                unlikely += 1
    return likely > 0 and likely >= 2 * unlikely


def _reads_as_western(text: str) -> bool:
    words = _words_beyond_ascii(text)
    odd = sum(
        not all(map(_is_western_word, _WESTERN_JOINERS.split(word)))
        or _MAC_ACCENT.search(word) is not None
        # Any syllable of CP949 shows as two such characters.
        or (len(word.replace("\xa0", "")) > 1 and not _LATIN.search(word))
        for word in words
    )
    return odd * 20 <= len(words)


def _is_western_word(word: str) -> bool:
    letters = word.lstrip(_WESTERN_OPENERS).rstrip(_WESTERN_CLOSERS)
    if not _LATIN.search(letters):
        return len(word) <= 1 and (not letters or letters.lower() in _WESTERN_LETTERS)
    return (
        _WESTERN_WORD.fullmatch(letters.lower()) is not None
        and (letters[1:] == letters[1:].lower() or letters.replace("ß", "").isupper())
        and all(len(run) <= 3 for run in _BEYOND_ASCII.findall(letters))
    )
