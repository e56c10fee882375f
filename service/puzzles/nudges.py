"""A hint, told only as far as the player has asked for."""

from collections.abc import Iterator
from dataclasses import replace

from service.puzzles.drawing import Look
from service.puzzles.hint import STRUCK_OUT, Depth, Hint, Nudge
from service.text.phrases import Lines, Paragraph, Phrase, Text

CONCLUSIONS = (Look.STRUCK, Look.ANSWER)


def at_depth(hint: Hint, depth: Depth) -> Hint:
    aside = hint.aside
    if aside and aside.technique == STRUCK_OUT:
        return aside
    told = _as_far_as(hint, depth)
    if aside is None:
        return told
    first = (replace(step, text=Lines([step.text, aside.text])) for step in told.steps[:1])
    return replace(told, text=Lines([told.text, aside.text]), steps=(*first, *told.steps[1:]))


def _as_far_as(hint: Hint, depth: Depth) -> Hint:
    """One that has no nudge, as for a wrong entry or a sliding puzzle, is always whole."""
    steps = hint.each_step
    first, hardest = steps[0], max(steps, key=lambda step: step.rating)
    if depth is Depth.STEP or first.nudge is None or hardest.nudge is None:
        return hint
    if depth is Depth.WHERE:
        text = Phrase("Look at {place}.", place=first.nudge.place)
        title = Phrase("Where to look")
        return Hint("", title, text, hint.position, (), area=first.nudge.area, depth=depth)
    way = _way_to(hardest.nudge, None if hardest is first else first)
    # A step that thinks back has its candidates in cells that are filled by now.
    is_drawn = hardest.speaks_of_candidates and hardest.position == hint.position
    shown = hardest.candidates if is_drawn else ()
    return Hint(
        hardest.technique,
        hardest.title,
        Paragraph(way),
        hint.position,
        targets=(),
        pattern=hardest.pattern,
        area=tuple(sorted({*first.nudge.area, *hardest.nudge.area})),
        candidates=tuple(
            each._replace(look=Look.CANDIDATE) if each.look in CONCLUSIONS else each
            for each in shown
        ),
        links=hardest.links if shown else (),
        depth=depth,
    )


def _way_to(nudge: Nudge, easier: Hint | None) -> Iterator[Text]:
    if easier and easier.nudge:
        yield Phrase(
            "An easier step comes first, in {place}: {technique}.",
            place=easier.nudge.place,
            technique=easier.title,
        )
        yield Phrase("Then look at {place}.", place=nudge.place)
    else:
        yield Phrase("Look at {place}.", place=nudge.place)
    if nudge.pattern:
        yield nudge.pattern
