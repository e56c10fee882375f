"""The review of a solve: one picture and a few lines, and each stall a tap away."""

from functools import partial

from bot.markup import KEYCAP, Caption, Excerpt, Markup, Tag, bold, dotted, lines, paragraphs, words
from bot.messages.days import title, today_button
from bot.messages.drills import drill_button
from bot.messages.walkthroughs import key_of
from bot.reply import Button, Picture, Reply, action
from bot.review_picture import draw_review
from service.club.play.views import Attempt
from service.club.reviews.chart import chart_of
from service.club.reviews.views import Review, gist_of, heading_of
from service.puzzles.hint import Hint
from service.puzzles.sudoku.ladder import TECHNIQUES
from service.text.phrases import Phrase, Text

LONGEST_IN_BRIEF = 300
CRUX, CLUB = 0, 9
"""The numbers of those pages. A stall's is its own, from 1."""


def review_buttons(attempt: Attempt) -> list[Button]:
    return [action(Phrase("🔎 Review"), "review", attempt.id)] if attempt.has_a_review else []


def page(review: Review, number: int) -> Reply:
    """One that the review does not have is the first."""
    attempt, pages = review.attempt, _pages(review)
    number = number if number in pages else CRUX
    hint, about = pages[number]
    step = gist_of(hint)
    drawing = attempt.puzzle.kind.draw_step(attempt.grid, step)
    heading = lines(title(attempt.puzzle), about)
    summary = _summary(review) if number == CRUX else None
    technique = step.technique if number != CRUX and step.technique in TECHNIQUES else None
    return Reply(
        Caption(
            paragraphs(lines(heading, step.text), summary or key_of(drawing)),
            paragraphs(lines(heading, step.text), summary),
            paragraphs(lines(heading, Excerpt(step.text, LONGEST_IN_BRIEF)), summary),
        ),
        [
            [_turn_button(attempt, each) for each in pages if each != number],
            _drill_buttons(technique or review.to_drill),
            [
                action(Phrase("📖 Walk me through it"), "steps", attempt.puzzle.id, 0),
                today_button(),
            ],
        ],
        Picture(partial(draw_review, drawing, chart_of(review), attempt.elapsed_ms)),
    )


def _pages(review: Review) -> dict[int, tuple[Hint, Markup]]:
    """The step that each shows, and the words above it."""
    crux = Phrase("The crux: {technique}", technique=review.crux.title)
    pages = {CRUX: (review.crux, words("🔑", bold(crux)))}
    for number, stall in enumerate(review.stalls, 1):
        heading = words(f"{number}{KEYCAP}", bold(stall.heading))
        pages[number] = (
            stall.step,
            lines(heading, stall.circumstances, bold(heading_of(stall.step))),
        )
    if together := review.club_stall:
        about = lines(words("👥", together.in_words), bold(heading_of(together.step)))
        pages[CLUB] = together.step, about
    return pages


def _summary(review: Review) -> Text:
    stalls = (
        words(f"{number}{KEYCAP}", dotted(stall.heading, stall.step.title))
        for number, stall in enumerate(review.stalls, 1)
    )
    wrong, together = review.first_wrong, review.club_stall
    return lines(
        *stalls,
        wrong and words("❌", wrong.in_words),
        words("🔺", Phrase("Hint or check")) if review.help_ms and review.points else None,
        together and words("👥", together.in_words),
        *(Tag("i", each) for each in (review.remark, review.still_to_come) if each),
    )


def _turn_button(attempt: Attempt, number: int) -> Button:
    labels = {CRUX: Phrase("🔑 Crux"), CLUB: Phrase("👥 Club")}
    return action(labels.get(number, f"{number}{KEYCAP}"), "review-page", attempt.id, number)


def _drill_buttons(technique: str | None) -> list[Button]:
    if technique is None:
        return []
    label = words("🎯", Phrase("Drill: {technique}", technique=TECHNIQUES[technique].title))
    return [drill_button(technique, label)]
