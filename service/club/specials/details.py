"""A special as it is typed in a chat: its title, and then a detail a line.

It is announced as soon as it opens, so what may have been meant as its days is never taken for
its title or its note.
"""

import re
import unicodedata
from datetime import date

from service.club.calendar import spans
from service.club.calendar.days import today
from service.club.calendar.plan_words import coming_day
from service.club.core.club import Club
from service.club.core.errors import Invalid
from service.club.specials import publishing
from service.text.phrases import Phrase

_AUTHOR = re.compile(r"(?:by\s|(?:author|作者)\s*[:：])\s*(.+)", re.IGNORECASE)
_NOTE = re.compile(r"(?:note|留言|说明|說明)\s*[:：]\s*(.*)", re.IGNORECASE)
_LENGTH = re.compile(r"(?:for\s+)?(\d{1,9}|an?|one)\s*(?:(d|days?|天)|weeks?|周|週)")
_FIRST = re.compile(r"(?:(?:on|from)\b\s*:?|从|從)?\s*(.+)")
_LAST = re.compile(r"(?:(?:until|till|to)\b\s*:?|到|至)\s*(.+)")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_TIME = (
    r"\d[-/.]\d|\d(?:st|nd|rd|th)\b|[\d一两兩三][天月日号號]|明天|后天|後天|[\d一两兩下][周週]|[周週][一二三四五六日]|星期|\btomorrow\b"
    r"|(?:days?|\bweeks?|\bweekend|\bmonths?|\bhours?)\b"
    rf"|\d\s*(?:of )?{_MONTH}|\b{_MONTH}[a-z.]* ?\d"
)
_LEADS_TO_A_TIME = re.compile(
    r"(?:on|from|until|till|for|next|this|in|start\w*|opens?|date|days|two|three|tomorrow)\b"
    r"|[-–—\d从從到至下两兩三明后後周週星]|[a-z]+ \d|[a-z]+day\b"
)
_TIME_IN_A_TITLE = re.compile(rf"(?:--|—)[a-z]|\b(?:on|from|until|for)\s+\S*\s?(?:{_TIME})")
_MOST_WORDS_OF_A_TIME = 6


def read_plan(club: Club, text: str) -> publishing.Plan:
    title, *lines = filter(None, map(str.strip, text.splitlines()))
    author, note = "", list[str]()
    days, length = dict[str, date](), None
    for line in lines:
        if found := _NOTE.fullmatch(line):
            note.append(found[1])
        elif not author and (found := _AUTHOR.fullmatch(line)):
            author = found[1]
        elif length is None and (found := _LENGTH.fullmatch(_plain(line))):
            length = (int(found[1]) if found[1].isdecimal() else 1) * (1 if found[2] else 7)
        elif (named := _days_in(club, _plain(line))) and days.keys().isdisjoint(named):
            days |= named
        elif _is_like_a_time(_plain(line)):
            raise _unclear(line)
        else:
            note.append(line)
    if "first" not in days and _TIME_IN_A_TITLE.search(_plain(title)):
        raise _unclear(title)
    first_day = days.get("first") or today(club).date
    if "last" in days:
        if length is not None:
            raise Invalid(Phrase("Give a last day or a number of days, not both."))
        length = (days["last"] - first_day).days + 1
    words = (title, author, "\n".join(note))
    return publishing.plan(club, *words, first_day, 1 if length is None else length)


def _plain(line: str) -> str:
    return unicodedata.normalize("NFKC", line).lower().rstrip(".。")


def _days_in(club: Club, line: str) -> dict[str, date]:
    """The `first`, the `last`, both or neither."""
    if found := _LAST.fullmatch(line):
        return {"last": span[0]} if len(span := _span(club, found[1])) == 1 else {}
    span = _span(club, found[1]) if (found := _FIRST.fullmatch(line)) else []
    return dict(zip(("first", "last"), span, strict=False))


def _span(club: Club, text: str) -> list[date]:
    if day := coming_day(club, text):
        return [day]
    try:
        return list(dict.fromkeys(spans.read_bare_span(club, text)))
    except Invalid:
        return []


def _is_like_a_time(line: str) -> bool:
    is_short = len(line.split()) <= _MOST_WORDS_OF_A_TIME
    return is_short and bool(_LEADS_TO_A_TIME.match(line) and re.search(_TIME, line))


def _unclear(line: str) -> Invalid:
    return Invalid(
        Phrase(
            "“{words}” may be about its days, so nothing has changed. Give those on lines of "
            "their own, such as “on 2027-03-28” and “3 days”. A line after “note:” is the note.",
            words=line[:60],
        )
    )
