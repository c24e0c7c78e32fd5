import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whatgui.rules.words import gist, inline, is_blank, tidy


def flag(region):
    return "\U0001f3f4" + "".join(chr(0xE0000 + ord(letter)) for letter in region) + "\U000e007f"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Pizza", "PIZZA"),
        ("Straße", "STRASSE"),
        ("ΟΔΟΣ", "οδος"),
        ("café", "cafe\u0301"),
        ("café", "cafe\u200b\u0301"),
        ("ǰ", "J\u030c"),
        ("ｐｉｚｚａ", "pizza"),
        ("𝐏𝐢𝐳𝐳𝐚", "pizza"),
        ("ﬁsh", "fish"),
        ("㎒", "mhz"),
        ("ｶﾞ", "ガ"),
        ("ice cream", "icecream"),
        ("ice\u00a0\u3000cream", "ice\tcream"),
        ("pi\u200bz\u00adz\ufeffa\u2060", "pizza"),
        ("\u202epizza\u202c", "pizza"),
        ("piz\u3164\u2800\u2065za", "pizza"),
        ("pizza\U000e0041", "pizza"),
        ("🏴 pizza\U000e0041", "🏴 pizza"),
        ("don’t", "don't"),
        ("don´t", "don`t"),
        ("a “real” job", "a 'real' job"),
        ("a «real» job", 'a "real" job'),
        ("6″ sub", '6" sub'),
        ("¿Pizza?!", "pizza"),
        ("... pizza ! …", "(pizza)"),
        ("「寿司」。", "寿司"),
        ("بيتزا؟", "بيتزا"),
        ("❤\ufe0f", "❤"),
        ("🍕!", "🍕"),
        ("? ? ?", "？？？"),
        ("…", "..."),
        ("#1\u20e3", "1\ufe0f\u20e3"),
    ],
)
def test_the_same(one, other):
    assert gist(one) == gist(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("???", "!!!"),
        ("?", "???"),
        ("🍕", "🍔"),
        ("pizza 🍕", "pizza"),
        ("👍🏻", "👍🏿"),
        ("🇫🇷", "🇩🇪"),
        (flag("gbeng"), flag("gbsct")),
        (flag("gbwls"), "🏴"),
        ("#\ufe0f\u20e3", "*\ufe0f\u20e3"),
        ("#\ufe0f\u20e3 ok", "*\ufe0f\u20e3 ok"),
        ("wow〰\ufe0f", "wow〽\ufe0f"),
        ("‼\ufe0f", "⁉\ufe0f"),
        ("café", "cafe"),
        ("let's eat, Gran", "let's eat Gran"),
        ("3.5", "35"),
        ("$5", "€5"),
        ("C++", "C"),
        ("कम", "काम"),
    ],
)
def test_different(one, other):
    assert gist(one) != gist(other)


@pytest.mark.parametrize("text", ["", " \t\n", "\u200b\u200d", "\u3164", "\u2800\ufe0f", "\0"])
def test_what_draws_nothing_is_blank(text):
    assert is_blank(text)


@pytest.mark.parametrize("text", [".", "0", "🦆", "´", "<b>"])
def test_a_single_mark_is_not_blank(text):
    assert not is_blank(text)


def test_tidy_makes_one_line_and_keeps_the_words():
    assert tidy("  R&D\n<s>\x07rocks\u2028👩‍🚀\ud800 ") == "R&D <s>rocks 👩‍🚀"


def test_inline_text_cannot_turn_a_sentence_round():
    assert inline("\u202e Bo\u2067") == "Bo"


@settings(max_examples=150)
@given(st.text())
def test_tidying_and_padding_never_change_the_gist(text):
    assert tidy(tidy(text)) == tidy(text)
    assert gist(tidy(text)) == gist(text) == gist(f" \u200b{text}\n")
    assert is_blank(text) == (gist(text) == "")
