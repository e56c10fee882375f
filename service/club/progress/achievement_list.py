"""The achievements: each is earned, once, when its measure reaches its goal."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from service.text.phrases import Phrase, Text


@dataclass(frozen=True)
class Achievement:
    code: str
    emblem: str
    title: Text
    description: Text
    measure: str
    """What `figures` measures for it: a feat, a total, or a family of techniques."""
    goal: int = 1


def _streak(days: int, emblem: str, title: Text) -> Achievement:
    description = Phrase("Keep a streak for {count} days.", count=days)
    return Achievement(f"streak_{days}", emblem, title, description, "streak", days)


def _dailies(count: int, emblem: str, title: Text) -> Achievement:
    description = Phrase("Solve {count} dailies.", count=count)
    return Achievement(f"dailies_{count}", emblem, title, description, "dailies", count)


def _points(count: int, emblem: str, title: Text) -> Achievement:
    description = Phrase("Earn {count} points.", count=count)
    return Achievement(f"points_{count}", emblem, title, description, "points", count)


def _feat(code: str, emblem: str, title: Text, description: Text) -> Achievement:
    return Achievement(code, emblem, title, description, code)


def _skill(family: str, emblem: str, title: Text, techniques: Text) -> Achievement:
    description = Phrase("With no hint, solve a daily that needs {what}.", what=techniques)
    return _feat(family, emblem, title, description)


ACHIEVEMENTS = (
    _feat("first_win", "🌱", Phrase("First win"), Phrase("Solve a puzzle.")),
    _feat(
        "speed_run", "⚡", Phrase("Speed run"), Phrase("Solve a 9×9 daily in under five minutes.")
    ),
    _feat(
        "perfect",
        "💎",
        Phrase("Perfect"),
        Phrase("Solve a daily with no wrong answer and no hint."),
    ),
    _feat("par", "⛳", Phrase("On par"), Phrase("Solve a sliding daily in the fewest moves.")),
    _feat("full_day", "🧹", Phrase("Clean sweep"), Phrase("Solve every level of one day.")),
    _feat(
        "podium",
        "🏆",
        Phrase("Podium"),
        Phrase("Be in a daily's first three, and ahead of somebody, when its day closes."),
    ),
    _feat("duel_won", "⚔️", Phrase("Duellist"), Phrase("Win a duel.")),
    _streak(7, "🔥", Phrase("A whole week")),
    _streak(30, "🌙", Phrase("A whole month")),
    _streak(100, "🌋", Phrase("A hundred days")),
    _dailies(10, "☕", Phrase("Regular")),
    _dailies(100, "📚", Phrase("Devotee")),
    _dailies(500, "🦉", Phrase("Veteran")),
    _points(10_000, "💰", Phrase("Collector")),
    _skill("singles", "🎯", Phrase("Single-minded"), Phrase("singles")),
    _skill("intersections", "🚦", Phrase("At the crossroads"), Phrase("pointing or claiming")),
    _skill("subsets", "👯", Phrase("Matchmaker"), Phrase("a pair, a triple or a quad")),
    _skill("fish", "🐟", Phrase("Angler"), Phrase("a fish, such as an X-wing")),
    _skill("wings", "🦅", Phrase("Taking wing"), Phrase("a wing, such as an XY-wing")),
    _skill("uniqueness", "🦄", Phrase("One of a kind"), Phrase("a uniqueness pattern")),
    _skill("chains", "🔗", Phrase("Chain reaction"), Phrase("a chain")),
)
CHAMPION = _feat("champion", "👑", Phrase("Champion"), Phrase("Win a championship."))


def listed_for(held: Collection[Achievement]) -> tuple[Achievement, ...]:
    """Only its holder is shown one that their club may never offer."""
    return (CHAMPION, *ACHIEVEMENTS) if CHAMPION in held else ACHIEVEMENTS


def reached(measured: Mapping[str, int]) -> set[str]:
    return {each.code for each in ACHIEVEMENTS if measured.get(each.measure, 0) >= each.goal}


def by_code(codes: Collection[str]) -> tuple[Achievement, ...]:
    return tuple(each for each in (CHAMPION, *ACHIEVEMENTS) if each.code in codes)
