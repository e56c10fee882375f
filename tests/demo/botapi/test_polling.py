import asyncio

import pytest
from telegram.error import Conflict

pytestmark = pytest.mark.anyio


async def open_long_poll(telegram, bot) -> asyncio.Task:
    poll = asyncio.create_task(bot.get_updates(timeout=30))
    while telegram.calls[-1].method != "getUpdates":
        await asyncio.sleep(0.001)
    return poll


async def test_an_update_repeats_until_a_higher_offset_confirms_it(telegram, bot, ada):
    [update] = await bot.get_updates()
    assert await bot.get_updates(offset=update.update_id) == (update,)
    with pytest.raises(AssertionError, match="not confirmed"):
        telegram.settle(timeout=0)
    await bot.get_updates(offset=update.update_id + 1)
    telegram.settle(timeout=0)
    assert await bot.get_updates() == ()


async def test_a_limit_takes_the_oldest_and_a_negative_offset_the_newest(bot, ada):
    ada.send("last")
    assert [update.message.text for update in await bot.get_updates(limit=1)] == ["/start"]
    assert [update.message.text for update in await bot.get_updates(offset=-1)] == ["last"]


async def test_only_allowed_updates_are_kept(bot, ada):
    await bot.get_updates(offset=2, allowed_updates=["message"])
    ada.edit(ada.send("draft"), "final")
    assert [update.effective_message.text for update in await bot.get_updates()] == ["draft"]


async def test_deleting_the_webhook_drops_updates_only_if_asked(bot, ada):
    await bot.delete_webhook()
    assert len(await bot.get_updates()) == 1
    await bot.delete_webhook(drop_pending_updates=True)
    assert await bot.get_updates() == ()


async def test_a_long_poll_returns_as_soon_as_there_is_news(telegram, bot):
    poll = await open_long_poll(telegram, bot)
    telegram.user("Bo").send("news")
    [update] = await asyncio.wait_for(poll, 5)
    assert update.message.text == "news"


async def test_a_second_poller_ends_the_first(telegram, bot):
    first = await open_long_poll(telegram, bot)
    assert await bot.get_updates() == ()
    with pytest.raises(Conflict, match="terminated by other getUpdates"):
        await first


async def test_a_redelivered_update_comes_once_more_despite_the_offset(telegram, bot, ada):
    [update] = await bot.get_updates()
    telegram.redeliver()
    assert await bot.get_updates(offset=update.update_id + 1) == (update,)
    assert await bot.get_updates(offset=update.update_id + 1) == ()


async def test_setting_a_webhook_ends_a_long_poll(telegram, bot):
    poll = await open_long_poll(telegram, bot)
    await bot.set_webhook("https://puzzles.example/hook")
    with pytest.raises(Conflict, match="terminated by setWebhook"):
        await poll
