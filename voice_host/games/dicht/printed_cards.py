"""A large-print deck for Dicht dran as one HTML page, nine cards to a sheet of A4 or Letter."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

from voice_host.languages import Language

_ON_A_SHEET = 9
_STYLE = "\n" + Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
_CHILLI = Path(__file__).with_name("chilli.svg").read_text(encoding="utf-8").strip()


def cards_page(chillies: Sequence[int], language: Language, *, house: bool) -> str:
    """The instructions share the last sheet with the 100."""
    labels = language.labels
    cards = [_card(card, count, language) for card, count in enumerate(chillies, 1)]
    title = escape(labels("dicht.deck_title"))
    notes = (labels("dicht.deck_how"), labels("dicht.deck_house" if house else "dicht.deck_own"))
    cards.append(f"<aside><h1>{title}</h1>{''.join(f'<p>{escape(note)}</p>' for note in notes)}</aside>")
    sheets = "\n".join(
        f"<section>{''.join(cards[start : start + _ON_A_SHEET])}</section>"
        for start in range(0, len(cards), _ON_A_SHEET)
    )
    return (
        f'<!doctype html>\n<html lang="{language.code}"><head><meta charset="utf-8"><title>{title}</title>'
        f"<style>{_STYLE}</style></head>\n<body>{_CHILLI}<main>\n{sheets}\n</main></body></html>\n"
    )


def _card(card: int, count: int, language: Language) -> str:
    name = escape(language.labels("dicht.card", card=card, count=count))
    chillies = '<svg><use href="#chilli"/></svg>' * count
    return (
        f'\n<div class="card" role="img" aria-label="{name}">'
        f'<div class="corner">{card}<span>{chillies}</span></div>'
        f'<div class="number{" wide" * (card > 99)}">{card}</div><div class="chillies">{chillies}</div></div>'
    )
