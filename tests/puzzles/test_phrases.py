import pytest

from service.text.phrases import Choice, Lines, Listing, Paragraph, Phrase, Plural


@pytest.mark.parametrize(("items", "said"), [("a", "a"), ("ab", "a and b"), ("abc", "a, b and c")])
def test_listings(items, said):
    assert str(Listing(items)) == said


def test_choices():
    assert str(Choice("abc")) == "a, b or c"


def test_lines():
    assert str(Lines([Phrase("One."), Phrase("Two.")])) == "One.\nTwo."


def test_texts_nest_and_values_are_never_templates():
    cells = [Plural("{count} cell", "{count} cells", count) for count in (1, 2)]
    text = Paragraph([Phrase("Hi {name}.", name="{name}"), Phrase("{all}.", all=Listing(cells))])
    assert str(text) == "Hi {name}. 1 cell and 2 cells."
