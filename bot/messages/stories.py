"""The story of a group's day, and the choice of how much of it to tell."""

from bot.markup import bold, dotted, isolated, lines, paragraphs, words
from bot.messages.group_boards import day_button
from bot.reply import Reply, action
from service.club.attempts.scoring import clock_face
from service.club.leagues.group_setup import Story
from service.club.leagues.stories import MOST_CHAPTERS, Chapter, Event, Line
from service.text.dates import LocalDate
from service.text.phrases import Phrase, Text

LABELS = {
    Story.ALL: Phrase("📰 The whole story"),
    Story.WINNERS: Phrase("🥇 Only the winners"),
    Story.OFF: Phrase("🔕 No story"),
}
MEANINGS = {
    Story.ALL: Phrase(
        "The winners, and also who takes the lead and whose streak reaches a milestone, "
        "in at most {count} silent messages a day.",
        count=MOST_CHAPTERS,
    ),
    Story.WINNERS: Phrase(
        "The morning post names yesterday's winners, and I say so if one of them changes."
    ),
    Story.OFF: Phrase("Only the puzzles and the standings."),
}


def which_story(now: Story) -> Reply:
    each = (lines(bold(LABELS[story]), MEANINGS[story]) for story in LABELS)
    buttons = [
        [action(words(label, "✓" if story is now else None), "story", story)]
        for story, label in LABELS.items()
    ]
    return Reply(paragraphs(Phrase("How much of the day's story shall I tell?"), *each), buttons)


def chosen(story: Story) -> Reply:
    return Reply(lines(bold(LABELS[story]), MEANINGS[story], Phrase("/story changes that.")))


def chapter(found: Chapter) -> Reply:
    told = [_line(line, found) for line in found.lines] or [Phrase("This news no longer stands.")]
    board = day_button(words("🏆", Phrase("Leaderboard")), found.day)
    return Reply(lines(*told), [[board]], silent=True)


def _line(line: Line, found: Chapter) -> Text:
    name = bold(isolated(line.name))
    if line.level is None:
        return Phrase("🔥 {name} has reached a {count}-day streak.", name=name, count=line.value)
    level = line.level.title
    if line.event is Event.LEAD:
        news = Phrase("⚡ {name} takes the lead in {level}", name=name, level=level)
    else:
        news = Phrase(
            "🥇 {level} of {date} has a new winner: {name}",
            name=name,
            level=level,
            date=LocalDate(found.day, "MMMd"),
        )
    return dotted(news, clock_face(line.value))
