import pytest

from tests.loopback import until
from whatgui.ui.speech.messages import Say
from whatgui.ui.speech.voice import Voice


@pytest.fixture
def start(qapp):
    voices = []

    def start():
        voice = Voice(None)
        voices.append(voice)
        voice.spoken = []
        voice.speaking.connect(lambda *text_and_locale: voice.spoken.append(text_and_locale))
        until(lambda: voice.is_ready or voice.lacks("en"))
        return voice

    yield start
    for voice in voices:
        voice.stop()


def test_it_speaks_plain_text_with_the_voice_of_each_language(start):
    voice = start()
    assert (voice.lacks("fi"), voice.lacks("de")) == (False, True)
    voice.say(Say("Hallo", "de"))
    voice.say(Say("Moi", "fi"))
    until(lambda: voice.spoken)
    voice.say(Say("\u2068Bo\u2069 [[slnc 9000]]\nWho is _____?", "en_GB"))
    until(lambda: len(voice.spoken) == 2)
    assert voice.spoken == [("Moi.", "fi_FI"), ("Bo slnc 9000. Who is …?", "en_GB")]


def test_it_skips_ahead_when_the_game_outruns_it(start):
    voice = start()
    for text in ("endless " * 10_000, "one", "two", "three", "four", "five", "six"):
        voice.say(Say(text, "en"))
    until(lambda: len(voice.spoken) == 3)
    assert [text for text, _ in voice.spoken[1:]] == ["five.", "six."]


def test_with_no_engine_it_lacks_every_language_and_takes_no_text(start, monkeypatch):
    monkeypatch.setenv("WHATGUI_SPEECH_ENGINE", "not installed")
    voice = start()
    voice.say(Say("Hello", "en"))
    assert (voice.is_ready, voice.lacks("en")) == (False, True)
