"""The short form of the admin pages' overview."""

from bot.markup import lines, paragraphs, words
from bot.reply import Button, Reply
from service.club.admin.status import Status
from service.text.dates import LocalDate
from service.text.phrases import Phrase, Plural

PAGES = "/admin"


def summary(status: Status, site: str | None) -> Reply:
    deliveries, until, backups = status.deliveries, status.filled_until, status.backups
    overdue = Plural("{count} card is overdue.", "{count} cards are overdue.", deliveries.overdue)
    held = Plural(
        "{count} result is held as too fast.", "{count} results are held as too fast.", status.held
    )
    clock_fault = status.scheduler.clock_fault or status.bot.clock_fault
    health = lines(
        words("✅", Phrase("The scheduler is at work."))
        if status.scheduler.at_work
        else words("⚠️", Phrase("The scheduler is silent.")),
        words("✅", Phrase("Puzzles are ready up to {date}.", date=LocalDate(until)))
        if until
        else words("⚠️", Phrase("Today's line-up is not complete.")),
        words("✅" if backups.is_in_order else "⚠️", backups.words),
        words("⚠️", backups.failure_words) if backups.failure_words else None,
        words("⚠️", backups.disk_words) if backups.disk_words else None,
        words("⚠️", clock_fault) if clock_fault else None,
        words("⚠️", status.bot_trouble.words) if status.bot_trouble else None,
        words("⚠️", overdue) if deliveries.overdue else None,
        words("⚠️", held) if status.held else None,
    )
    figures = lines(
        Phrase(
            "Players: {players} · Subscribers: {subscribers}",
            players=status.players,
            subscribers=deliveries.subscribers,
        ),
        Phrase(
            "Sent in 24 hours: {sent} · Dropped: {dropped} · Waiting: {waiting}", **vars(deliveries)
        ),
    )
    if site is None:
        return Reply(paragraphs(health, figures))
    more = Phrase("There is more at {address}. /web signs you in there.", address=site + PAGES)
    pages = Button(Phrase("Open the admin pages"), "open_page", PAGES)
    return Reply(paragraphs(health, figures, more), [[pages]])
