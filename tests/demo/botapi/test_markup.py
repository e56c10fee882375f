import pytest
from telegram.error import BadRequest

from demo.botapi.files import blank_picture
from demo.botapi.markup import links_in, parse_text

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    ("html", "seen"),
    [
        ("<B>bold <i>and</i></b> plain", "bold and plain"),
        ("&lt;&gt;&amp;&quot; &#65;&#x1F9E9;", '<>&" A🧩'),
        ("&amp;lt;", "&lt;"),
        ("&nbsp;&apos;&#0; R&D > 1", "&nbsp;&apos;&#0; R&D > 1"),
        ('<a href="https://example.org/?a>b">link</a>', "link"),
        ("<span class='tg-spoiler'>5</span><blockquote expandable>6</blockquote>", "56"),
        ("\n padded \n", "padded"),
    ],
)
async def test_the_reader_sees_text_without_its_markup(bot, ada, html, seen):
    await bot.send_message(ada.id, html, parse_mode="HTML")
    message = ada.receive()
    assert (message.text, message.html) == (seen, html)


async def test_markup_is_literal_without_a_parse_mode(bot, ada):
    await bot.send_message(ada.id, "<b>1 &lt; 2")
    assert ada.receive().text == "<b>1 &lt; 2"


async def test_pre_blocks_keep_their_indentation(bot, ada):
    await bot.send_message(ada.id, "<pre>  1 2\nA . 4</pre> or <pre><code>5</code></pre>", "HTML")
    assert ada.receive().pre == ["  1 2\nA . 4", "5"]


async def test_entities_are_placed_in_utf16_units(bot, ada):
    sent = await bot.send_message(ada.id, " 🧩 <b>🏆 Ada</b>!", parse_mode="HTML")
    assert [(e.type, e.offset, e.length) for e in sent.entities] == [("bold", 3, 6)]


@pytest.mark.parametrize(
    ("html", "reason"),
    [
        ("a<br>b", 'unsupported start tag "br" at byte offset 1'),
        ("1 < 2", "unclosed start tag"),
        ("1 < 2 <b>x</b>", "start tag"),
        ("<b>open", "can't find end tag"),
        ("shut</b>", "unexpected end tag"),
        ("<b><i>crossed</b></i>", "unmatched end tag"),
        ("<span>plain</span>", "must have class"),
        ("&#xD83E;", "invalid unicode"),
        ("<b> </b>\n", "text is empty"),
    ],
)
async def test_bad_html_is_refused(telegram, bot, ada, html, reason):
    with pytest.raises(BadRequest, match=f"(?i){reason}"):
        await bot.send_message(ada.id, html, parse_mode="HTML")
    assert [(call.method, call.status) for call in telegram.refusals] == [("sendMessage", 400)]
    assert ada.unread == []


async def test_text_is_measured_in_code_points_after_parsing(bot, ada):
    longest = f"<b>{'&amp;🧩' * 2048}</b>"
    assert len((await bot.send_message(ada.id, longest, "HTML")).text) == 4096
    with pytest.raises(BadRequest, match="too long"):
        await bot.send_message(ada.id, longest + "!", "HTML")


async def test_a_caption_has_a_lower_limit(bot, ada):
    longest = f"<b>{'x' * 1024}</b>"
    sent = await bot.send_photo(ada.id, blank_picture(), longest, parse_mode="HTML")
    assert len(sent.caption) == 1024
    with pytest.raises(BadRequest, match="caption is too long"):
        await bot.send_photo(ada.id, blank_picture(), longest + "!", parse_mode="HTML")


def test_mentions_commands_and_addresses_are_links_except_in_code():
    source = "@someone <b>/giveup</b> example.com, 4.5 a/b <code>@other</code> J. Doe"
    assert links_in(parse_text(source, "HTML")) == ["@someone", "/giveup", "example.com"]
