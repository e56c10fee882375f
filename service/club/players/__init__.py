"""Who plays: `players` for joining and tokens, `names`, and `mini_app` for Telegram's proof."""
