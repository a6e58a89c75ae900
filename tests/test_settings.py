import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voice_host import languages, paths, registry
from voice_host.errors import UserError
from voice_host.files.yaml_file import read_yaml
from voice_host.games.dream.settings import DreamSettings
from voice_host.settings import Settings, language_in_settings, load_settings

SHIPPED = paths.shipped("config.yaml")


def load(home, text, encoding="utf-8"):
    (home / "config.yaml").write_bytes(text.encode(encoding))
    return load_settings()


def keys(data):
    return {key: keys(value) if isinstance(value, dict) and value else None for key, value in data.items()}


def test_the_shipped_file_shows_every_setting_at_its_default():
    games = {name: registry.settings(name)() for name in registry.names()}
    assert load_settings(SHIPPED) == Settings(sections=tuple(games.values()))
    every = Settings().model_dump(exclude={"sections"}) | {name: games[name].model_dump() for name in games}
    assert keys(read_yaml(SHIPPED, limit=1 << 20).data) == keys(every)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_settings_as_people_type_and_save_them(home, encoding):
    text = "Language: KO\r\nhost-name: 달님\r\ndream:\r\n"
    text += "  turn seconds: 7,5\r\n  children: Yes\r\n  night_seconds: Off"
    settings = load(home, text, encoding)
    assert (settings.language, settings.host_name) == ("ko", "달님")
    dream = settings.section(DreamSettings)
    assert (dream.turn_seconds, dream.children, dream.night_seconds) == (7.5, True, 0)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("langauge: en", 'line 1: there is no setting "langauge". Did you mean "language"?'),
        ("language: en\ndream:\n  nigth_seconds: 3", 'line 3: there is no setting "dream.nigth_seconds"'),
        ("language: fr", 'language cannot be "fr"'),
        ("dream:\n  night_seconds: -1", 'dream.night_seconds cannot be "-1"'),
        ("dream:\n  night_seconds: 1,200", 'dream.night_seconds cannot be "1,200"'),
        ("dream:\n  night_seconds: nan", "dream.night_seconds cannot be"),
        ("dream:\n  children: perhaps", "true or false"),
        ("dream: 3", "dream should hold lines"),
        ("dicht:\n  chillies: 123", "dicht.chillies"),
        ("language: en\nLanguage: ko", "given twice"),
        ("- en", "the file should hold lines"),
    ],
)
def test_a_mistake_is_named(home, text, named):
    with pytest.raises(UserError) as error:
        load(home, text)
    assert named in str(error.value)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "langauge: en",
            "zzz: 1",
            "engine: x",
            "light: x",
            "host_name: '!'",
            f"host_name: {'a' * 31}",
            "- en",
        ),
        *("microphone: [a]", "vosk_model: [a]", "voice: 3", "voice: {rate: x}", "voice: {rate: nan}"),
        *(
            "voice: {rate: 0}",
            "voice: {rate: 9}",
            "screen: {port: x}",
            "dicht: {chillies: 1}",
            "light: no\nLight: no",
        ),
    ],
)
def test_a_mistake_is_named_in_korean(home, text):
    with pytest.raises(UserError) as error:
        load(home, text)
    korean = languages.load("ko").text(error.value.message).removeprefix(str(home))
    assert "요." in korean and not re.search("[a-z]+ [a-z]+ ", korean)
    assert "settings.wanted.other" not in repr(error.value.message)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Language: KO", "ko"),
        ("language: ko\nzzz: 1", "ko"),
        ("language: fr", "en"),
        ("language: [", "en"),
        ("", "en"),
    ],
)
def test_the_language_is_told_without_the_other_settings(home, text, code):
    (home / "config.yaml").write_text(text)
    assert language_in_settings(None) == code


@given(st.data())
def test_a_mangled_file_loads_or_is_refused(home, data):
    text = SHIPPED.read_text(encoding="utf-8")
    for _ in range(3):
        at = data.draw(st.integers(0, len(text)))
        text = text[:at] + data.draw(st.text(":-[]{}\n #&*!,.1eé~", max_size=5)) + text[at + 2 :]
    with suppress(UserError):
        assert isinstance(load(home, text), Settings)
