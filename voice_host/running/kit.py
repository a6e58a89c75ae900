"""The devices and the recogniser of a live party. One that is missing becomes a notice, and play goes on."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial

from voice_host.audio.devices import AudioError
from voice_host.audio.loudspeaker import Loudspeaker
from voice_host.audio.microphone import Microphone
from voice_host.hearing.ear import Ear
from voice_host.host.hearing import BackgroundHearing
from voice_host.host.host import Host
from voice_host.host.narrator import Narrator
from voice_host.languages import Language
from voice_host.languages.lines import Message
from voice_host.running.ears import open_chosen_ear
from voice_host.running.listener import Listener
from voice_host.running.options import Options
from voice_host.speaking.voices import Voice


class Kit:
    def __init__(self, stack: ExitStack, language: Language, options: Options) -> None:
        self._stack = stack
        self._language = language
        self._settings = settings = options.settings
        self._notices: dict[str, str] = {}
        self._voice: Voice | None = None
        self._loudspeaker: Loudspeaker | None = None
        self._microphone: Microphone | None = None
        if not options.mute:
            voice = Voice(language.code, engine=settings.voice.engine, name=settings.voice.name)
            self._voice = stack.enter_context(closing(voice))
        # Each takes a good part of a second to open.
        with ThreadPoolExecutor() as pool:
            loudspeaker = None if options.mute else pool.submit(Loudspeaker, settings.loudspeaker)
            microphone = pool.submit(Microphone, settings.microphone) if options.input == "mic" else None
        try:
            self._loudspeaker = stack.enter_context(closing(loudspeaker.result())) if loudspeaker else None
        except AudioError as error:
            self._notices["loudspeaker"] = language.labels("shown_instead", trouble=str(error))
        try:
            self._microphone = stack.enter_context(closing(microphone.result())) if microphone else None
        except AudioError as error:
            self._notices["no microphone"] = language.labels("no_microphone", trouble=str(error))

    def narrator(self, *, live: bool, real_time: bool) -> Narrator:
        """A file's clock can allow for lines that nobody hears, but people should not wait in silence."""
        voice = None if real_time and not self._loudspeaker else self._voice
        return Narrator(voice, self._loudspeaker, self._settings.voice, live=live)

    def show_notices(self, host: Host) -> None:
        for subject, text in self._notices.items():
            host.notice(subject, text)

    def listen(self, host: Host) -> Listener | None:
        """The models load while the table gets settled."""
        if not self._microphone:
            return None
        host.notice("models", self._language.labels("loading"))
        host.stage.hearing = BackgroundHearing(partial(self._open_ear, host), host.post)
        return self._stack.enter_context(closing(Listener(self._microphone, host)))

    def _open_ear(self, host: Host) -> Ear:
        def report(text: str) -> None:
            host.post(partial(host.notice, "engine", text))

        def progress(message: Message, done: int, total: int) -> None:
            what = self._language.text(message)
            text = (
                self._language.labels("fetching", what=what, percent=10 * (10 * done // total))
                if total
                else what
            )
            host.post(partial(host.notice, "models", text))

        ear = open_chosen_ear(self._settings, self._language.code, report, progress, apart=True)
        self._stack.callback(ear.close)
        return ear
