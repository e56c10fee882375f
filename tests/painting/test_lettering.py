import pytest

from service.painting.lettering import lettering
from tests.support.club_names import AWKWARD_NAMES


def drawn(text, width=1000):
    return lettering(text, 60, width, "#fff")


@pytest.mark.parametrize("width", [200, 1000])
@pytest.mark.parametrize("name", ["long", "words", "emoji", "markup"])
def test_words_fit_the_width(name, width):
    image = drawn(AWKWARD_NAMES[name], width)
    assert width / 4 < image.getbbox()[2] <= image.width <= width


def test_emoji_are_left_out():
    assert drawn("🧩 Owls 👩🏽‍🏫 ❤️").tobytes() == drawn("Owls").tobytes()


@pytest.mark.parametrize("text", ["", "🧩", "Owls \U0010fffd"])
def test_nothing_is_drawn_rather_than_empty_boxes(text):
    assert drawn(text) is None
