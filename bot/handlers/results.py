"""`/results`: the dailies' results as a spreadsheet, for an admin."""

import re

from bot.buttons import Press
from bot.chats import PrivateChat
from bot.handlers.admin import for_admins, name_in_log
from bot.markup import Html, Joined, bold, dotted, paragraphs, words
from bot.reply import Button, Document, Reply, action
from service.club.admin import result_sheets
from service.club.calendar import spans
from service.club.core.club import Club
from service.text.phrases import Phrase

# The file is held in memory, and Telegram must take it in good time.
MOST_ROWS = 100_000
FORMAT = re.compile(r"\.?\b(csv|xlsx|excel)\b", re.IGNORECASE | re.ASCII)
HOW = Html(
    "For some days only, send <code>/results last month</code> or "
    "<code>/results 2027-03-01 2027-03-14</code>. Add <code>csv</code> for a CSV."
)


@for_admins
async def results(chat: PrivateChat, arguments: str) -> None:
    as_csv = "csv" in FORMAT.findall(arguments.lower())
    span = await chat.do(_span_named, FORMAT.sub("", arguments).strip())
    document = await chat.do(_document, name_in_log(chat), span, as_csv)
    heading = dotted(
        bold(Phrase("Results for a spreadsheet")), Joined(" – ", *span) if any(span) else None
    )
    other = "xlsx" if as_csv else "csv"
    label = Phrase("Download XLSX") if as_csv else Phrase("Download CSV")
    page = Button(words("🌐", Phrase("Figures")), "open_page", "/admin/figures")
    buttons = [[action(label, "results", " ".join([other, *span])), page]]
    await chat.say(Reply(paragraphs(heading, HOW), buttons, document=document))


def _span_named(club: Club, text: str) -> tuple[str, str]:
    if text.lower() in ("", "all", "全部"):
        return "", ""
    first, last = spans.read_period(club, text)
    return str(first), str(last)


def _document(club: Club, admin: str, span: tuple[str, str], as_csv: bool) -> Document:
    if as_csv:
        text = "".join(result_sheets.export(club, admin, *span, most_rows=MOST_ROWS))
        return Document(f"{result_sheets.FILE_NAME}.csv", text.encode())
    pieces = result_sheets.workbook(club, admin, *span, most_rows=MOST_ROWS)
    return Document(f"{result_sheets.FILE_NAME}.xlsx", b"".join(pieces))


BUTTONS: dict[str, Press] = {"results": results}
