"""The voice, loudspeaker and microphone. One that is missing becomes a notice, and play goes on."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

from voice_host.audio.devices import AudioError
from voice_host.audio.loudspeaker import Loudspeaker
from voice_host.audio.microphone import Microphone
from voice_host.hearing.live import LiveHearing
from voice_host.host.narrator import Narrator
from voice_host.languages import Language
from voice_host.languages.lines import Message
from voice_host.running.ears import chosen_ear
from voice_host.settings import Options
from voice_host.speaking.voices import Voice


class Devices:
    def __init__(self, stack: ExitStack, language: Language, options: Options) -> None:
        # None without a microphone.
        self.hearing: LiveHearing | None = None
        self._settings = settings = options.settings
        self._missing: dict[str, Message] = {}
        self._voice: Voice | None = None
        self._loudspeaker: Loudspeaker | None = None
        if not options.mute:
            voice = Voice.chosen(language.code, settings.voice)
            self._voice = stack.enter_context(closing(voice))
        # Each takes a good part of a second to open.
        with ThreadPoolExecutor() as pool:
            loudspeaker = None if options.mute else pool.submit(Loudspeaker, settings.loudspeaker)
            microphone = pool.submit(Microphone, settings.microphone) if options.input == "mic" else None
        try:
            self._loudspeaker = stack.enter_context(closing(loudspeaker.result())) if loudspeaker else None
        except AudioError as error:
            self._missing["loudspeaker"] = Message("shown_instead", trouble=error.message)
        try:
            if microphone:
                opened = stack.enter_context(closing(microphone.result()))
                ear = chosen_ear(settings, language.code, live=True)
                self.hearing = stack.enter_context(closing(LiveHearing(ear, opened)))
        except AudioError as error:
            self._missing["no microphone"] = Message("no_microphone", trouble=error.message)

    @property
    def notices(self) -> dict[str, Message | None]:
        """What the screens should show at the start, by subject."""
        return {**self._missing, **(self.hearing.notices if self.hearing else {})}

    def narrator(self, *, live: bool, real_time: bool) -> Narrator:
        """A file's clock can allow for lines that nobody hears, but people should not wait in silence."""
        voice = None if real_time and not self._loudspeaker else self._voice
        return Narrator(voice, self._loudspeaker, self._settings.voice, live=live)
