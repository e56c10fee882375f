"""The bot's chats: the `inbox`, the `outbox`, `subscriptions` and their `timetable`."""
