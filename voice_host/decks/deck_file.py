"""The decks' own format (YAML), and the JSON that `words list --json` prints."""

import json
import re
from collections.abc import Iterable

from voice_host.cards import Card
from voice_host.decks.headers import field_of, misspelt_field
from voice_host.decks.limits import MOST_IN_A_LIST, MOST_WORDS, TOO_MANY_WORDS
from voice_host.decks.spelling import tidy
from voice_host.decks.word_list import LISTS, WordList
from voice_host.files.text import quoted
from voice_host.files.yaml_file import Place, Value, YamlFile, parse_json, parse_yaml
from voice_host.languages.lines import Message

FORMAT = 1

_WORD_KEY = re.compile(r"""\bword["']? *:""")
_JSON_STRING_OR_NULL = re.compile(r'"(?:\\.|[^"\\\n])*+"?|\bnull\b')
_ESCAPED_EMOJI = re.compile(r"\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
_NOTHING = (None, "null", "~")


def as_json(cards: Iterable[Card], *, ascii_only: bool = False) -> str:
    encoder = json.JSONEncoder(ensure_ascii=ascii_only)
    rows = (
        encoder.encode({name: getattr(card, name) for name in ("word", *LISTS, "easy")}) for card in cards
    )
    return "[\n" + ",\n".join(rows) + "\n]"


def read_deck_file(text: str, into: WordList) -> None:
    if len(_WORD_KEY.findall(text)) > MOST_WORDS:
        raise into.error(TOO_MANY_WORDS)
    file = parse_json(text, into.path, MOST_WORDS) or parse_yaml(_as_yaml(text), into.path, MOST_WORDS)
    place: Place = ()
    cards = file.data
    if isinstance(file.data, dict):
        place = (_read_heading(file.data, file, into),)
        cards = file.data[place[0]]
    if cards is not None and not isinstance(cards, list):
        raise into.error(Message("words.cards_not_a_list"), file.line(*place))
    for index, card in enumerate(cards or ()):
        _read_card(card, (*place, index), file, into)


def _as_yaml(text: str) -> str:
    """JSON with a slip such as a trailing comma is still YAML, but for its null and its escaped emoji."""
    if text.lstrip()[:1] not in ("[", "{"):
        return text
    text = _JSON_STRING_OR_NULL.sub(lambda found: '""' if found[0] == "null" else found[0], text)
    return _ESCAPED_EMOJI.sub(lambda found: json.loads(f'"{found[0]}"') if found[0][2:] else found[0], text)


def _read_heading(deck: dict[str, Value], file: YamlFile, into: WordList) -> str:
    """Reads what stands above the cards, and returns their key."""
    keys = {key.casefold(): key for key in deck}
    if "format" in keys:
        _check_format(deck[keys["format"]], file.line(keys["format"]), into)
    cards = keys.get("cards") or keys.get("words")
    if cards is None:
        raise into.error(Message("words.no_cards"))
    for key, value in deck.items():
        if key.casefold() == "language" and value is not None:
            code = tidy(value).casefold() if isinstance(value, str) else ""
            if not re.fullmatch("[a-z]{2}([-_][a-z]{2})?", code):
                raise into.error(Message("words.bad_language"), file.line(key))
            into.stated_language = code[:2]
        elif key != cards and field_of(key):
            raise into.error(Message("words.outside_cards", name=quoted(key)), file.line(key))
        elif key != cards and key.casefold() not in ("format", "language"):
            into.note(file.line(key), Message("words.unused_name", name=quoted(key)))
    return cards


def _check_format(stated: Value, line: int, into: WordList) -> None:
    if not isinstance(stated, str) or not re.fullmatch(r"[1-9][0-9]{0,8}(\.[0-9]{1,8})?", stated):
        raise into.error(Message("words.bad_format", format=FORMAT), line)
    if float(stated) > FORMAT:
        raise into.error(Message("words.newer_format", stated=stated, format=FORMAT), line)


def _read_card(card: Value, place: Place, file: YamlFile, into: WordList) -> None:
    line = file.line(*place)
    if card is None:
        return
    if isinstance(card, list):
        raise into.error(Message("words.card_is_a_list"), line)
    if isinstance(card, str):
        if re.match(r"word ?:", card):
            raise into.error(Message("words.space_missing"), line)
        into.add(line, card, {})
        return
    texts: dict[str, str] = {}
    lists: dict[str, list[str]] = {}
    for key, value in card.items():
        at = file.line(*place, key)
        field = key if key in LISTS or key in ("word", "easy") else field_of(key)
        if field is None:
            if meant := misspelt_field(key):
                raise into.error(Message("words.unknown_name", name=quoted(key), meant=meant), at)
            into.note_once(at, Message("words.unused_name", name=quoted(key)))
        elif field in LISTS and (items := _texts(value)) is not None:
            lists.setdefault(field, []).extend(items)
        elif field not in LISTS and field not in texts and isinstance(value, str | None):
            texts[field] = value or ""
        else:
            wanted = Message("words.shape.list") if field in LISTS else Message("words.shape.one")
            raise into.error(Message("words.wrong_shape", name=quoted(key), wanted=wanted), at)
    into.add(line, texts.get("word", ""), lists, texts.get("easy", ""))


def _texts(value: Value) -> list[str] | None:
    if value in _NOTHING:
        return []
    items = value if isinstance(value, list) else [value]
    texts = [item for item in items if isinstance(item, str)]
    if any(isinstance(item, list | dict) for item in items):
        return None
    return [part for text in texts for part in text.strip().split("|", MOST_IN_A_LIST)]
