"""The check that the other tests rely on does find a flaw."""


def test_a_button_without_a_name_is_a_flaw(visit):
    visitor = visit()
    visitor.page.goto("/")
    assert visitor.flaws() == []
    visitor.page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert visitor.flaws() == ["button-name: <button></button>"]
