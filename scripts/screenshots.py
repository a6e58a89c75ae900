"""Plays a scripted party in Chromium and photographs it.

python -m scripts.screenshots            the README's pictures, into docs/images
python -m scripts.screenshots --all DIR  every scene, at both sizes and in both languages
"""

import argparse
import io
import os
import tempfile
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page

from testbed.served_party import ServedParty, dream_setup, open_chromium

_FOR_THE_README = ("en-setup", "en-night", "en-review", "en-ending", "en-phones", "en-large", "ko-night")
_PHONES = ("role", "hinting", "dreaming")
_LARGE_PHONES = ("hinting", "dreaming", "ended")
_SET_TEXT_SIZE = "async (size) => (await import('/static/frame/preferences.js')).prefer({ size })"
_GAP = 24


@dataclass(frozen=True)
class Evening:
    players: tuple[str, ...]
    words: tuple[str, ...]
    # Up to the picture of the night, from there to the review, and the second night.
    night: tuple[str, ...]
    dawn: tuple[str, ...]
    rest: tuple[str, ...]


def _lines(text: str) -> tuple[str, ...]:
    return tuple(text.split("/"))


_EVENINGS = {
    "en": Evening(
        ("Ana", "Ben", "Cleo", "Dev", "Eun"),
        _lines("penguin/castle/violin/bread/lighthouse/rainbow/tiger/moon/garden/apple/train"),
        _lines(
            "ice/waddle/tuxedo/my guess is penguin/king/moat/my guess is castle/strings/wood/my guess is "
            "guitar/flour/oven/my guess is bread/coast/beam/ships"
        ),
        _lines(
            "my guess is lighthouse/colours/I think a rainbow is so pretty/end the night/next card/"
            "A penguin lived in a castle made of bread, and played guitar to the lighthouse all night."
        ),
        _lines(
            "go on/ready/stripes/roar/my guess is tiger/cheese/night/my guess is mouse/end the night/"
            "next card/A tiger chased a mouse through my kitchen./the end/go on"
        ),
    ),
    "ko": Evening(
        ("민준", "서연", "지호", "하은", "도윤"),
        _lines("펭귄/달걀/바이올린/우산/무지개/등대/호랑이/달/정원/사과/기차"),
        _lines("얼음/남극/정답 펭귄/아침/노른자/정답 달걀/연주/나무/정답 기타/장마/정답 우산/일곱/하늘/색깔"),
        _lines(
            "정답 무지개/바다/저기 등대 진짜 예쁘다 그치/밤을 끝내/다음 카드/"
            "펭귄이 우산을 쓰고 무지개 위에서 달걀을 굴렸어요."
        ),
        _lines(
            "계속/준비/줄무늬/어흥/정답 호랑이/토끼/정답 당근/"
            "밤을 끝내/다음 카드/호랑이가 당근을 먹었어요./이야기 끝/계속"
        ),
    ),
}


def _open(browser: Browser, url: str, width: int, height: int) -> Page:
    page = browser.new_page(viewport={"width": width, "height": height}, reduced_motion="reduce")
    page.on("pageerror", lambda error: print(error.stack))
    page.goto(url)
    return page


def photograph(browser: Browser, language: str) -> dict[str, Image.Image]:
    evening, pictures = _EVENINGS[language], {}

    def take(name: str, page: Page, showing: str) -> None:
        page.wait_for_selector(showing)
        page.wait_for_timeout(250)
        pictures[name] = Image.open(io.BytesIO(page.screenshot())).convert("RGB")

    def take_large(name: str, page: Page, showing: str) -> None:
        page.set_viewport_size({"width": 320, "height": 568})
        page.evaluate(_SET_TEXT_SIZE, 200)
        take(f"large-{name}", page, showing)
        page.evaluate(_SET_TEXT_SIZE, 100)
        page.set_viewport_size({"width": 375, "height": 720})

    with closing(ServedParty(language=language, port=8642, shown_address="192.168.0.12")) as party:
        party.ask_setup()
        table = _open(browser, party.url, 1280, 720)
        table.fill("#new-player", ",".join(evening.players))
        table.keyboard.press("Enter")
        dreamer, hinter = (_open(browser, f"{party.url}join#{party.pages.code}", 375, 720) for _ in range(2))
        take("joining", dreamer, "button.whole")
        for phone, name in ((dreamer, evening.players[0]), (hinter, evening.players[1])):
            phone.get_by_role("button", name=name).click()
        take("setup", table, ".phone-mark >> nth=1")

        party.begin(dream_setup(evening.players, evening.words, language, rounds=2), stays=True)
        take("dusk", table, ".role-cards")
        hinter.click(".reveal")
        take("role", hinter, ".face")
        table.click(".lead .grand")
        table.wait_for_selector(".word")
        party.say(*evening.night)
        take("night", table, ".hint >> nth=2")
        take("hinting", hinter, ".word")
        take("dreaming", dreamer, ".guess")
        take_large("hinting", hinter, ".word")
        take_large("dreaming", dreamer, ".guess")
        party.say(*evening.dawn)
        take("story", table, ".story")
        table.click(".story .grand")
        take("review", table, ".play")
        take("reviewing", hinter, ".play")
        party.say(evening.rest[0])
        take("scores", table, ".scores")
        party.say(evening.rest[1])
        table.wait_for_selector(".word")
        party.say(*evening.rest[2:])
        take("ending", table, ".diary")
        take("ended", hinter, ".diary")
        take_large("ended", hinter, ".diary")
    for page in (table, dreamer, hinter):
        page.context.close()
    pictures["phones"] = _side_by_side([pictures[name] for name in _PHONES])
    pictures["large"] = _side_by_side([pictures[f"large-{name}"] for name in _LARGE_PHONES])
    return pictures


def _side_by_side(pictures: list[Image.Image]) -> Image.Image:
    width, height = pictures[0].size
    sheet = Image.new("RGB", (len(pictures) * (width + _GAP) - _GAP, height), "white")
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (index * (width + _GAP), 0))
    return sheet


def _small(picture: Image.Image) -> Image.Image:
    """Pillow dithers only onto a given palette, and undithered skies come out in bands."""
    return picture.quantize(palette=picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=4))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--all", type=Path, metavar="DIR")
    everything = parser.parse_args().all
    folder = everything or Path(__file__).parents[1] / "docs" / "images"
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home, open_chromium() as browser:
        os.environ["VOICE_HOST_HOME"] = home
        for language in _EVENINGS:
            for scene, picture in photograph(browser, language).items():
                if everything or f"{language}-{scene}" in _FOR_THE_README:
                    _small(picture).save(folder / f"{language}-{scene}.png", optimize=True)


if __name__ == "__main__":
    main()
