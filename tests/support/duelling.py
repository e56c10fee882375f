"""Duels between members of the test club."""

from service.club.duels import challenges, duels
from service.club.play import attempts


def challenge(member, level="mini"):
    return challenges.challenge(member.club, member.id, level)


def accepted_duel(challenger, rival, level="mini"):
    return challenges.accept(rival.club, rival.id, challenge(challenger, level).secret)


def start(member, duel):
    return attempts.start(member.club, member.id, duel.puzzle.id).attempt


def solve(member, duel, seconds):
    attempt = start(member, duel)
    member.club.now.advance(seconds=seconds)
    return member.finish(attempt)


def seen_by(member, duel):
    return duels.look(member.club, member.id, duel.id)
