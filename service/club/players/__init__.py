"""Who plays: `players` for joining and tokens, and `mini_app` for Telegram's proof.

`names` says what a name may be, with `letters` and `spoilers`; `naming` says how one is shown.
`former_ids` remembers who was joined to whom.
"""
