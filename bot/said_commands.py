"""Commands as people say them, with no slash: `undo`, `hint please`, `top january`, `提示`."""

import re
import unicodedata

from bot.commands import TypedCommand

SAID_AS = {
    "undo": "undo, oops, take back, take it back, 撤销, 撤銷, 撤回, 复原, 復原, 悔棋",
    "yes": "yes, yep, yeah, 是, 是的, 对, 對, 要",
    "hint": "hint, hints, a hint, give me a hint, i need a hint, 提示",
    "check": "check, check it, check my grid, 检查, 檢查",
    "pause": "pause, off the clock, 暂停, 暫停",
    "resume": "resume, unpause, continue, board, grid, show the board, 继续, 繼續, 盘面, 盤面",
    "giveup": "give up, giveup, i give up, surrender, resign, solution, 放弃, 放棄, 认输, 認輸",
    "today": "today, menu, start, puzzles, next, 今天, 今日, 菜单, 選單, 开始, 開始",
    "help": "help, help me, ?, how to play, commands, 帮助, 幫助, 說明, 玩法",
    "rules": "rules, the rules, 规则, 規則",
    "me": "me, stats, profile, streak, my streak, 我的, 战绩, 戰績",
    "duel": "duel, 对决, 對決",
    "attack": "attack, time attack, 限时挑战, 限時挑戰",
    "league": "league, leagues, 联赛, 聯賽",
    "language": "language, 语言, 語言",
    "timezone": "timezone, time zone, 时区, 時區",
    "subscribe": "subscribe, 订阅, 訂閱",
    "unsubscribe": "unsubscribe, 退订, 退訂, 取消订阅, 取消訂閱",
}
WITH_ARGUMENTS = {
    "notes": "notes, note, pencil marks, pencil, 笔记, 筆記",
    "play": "play, 玩",
    "practice": "practice, practise, 练习, 練習",
    "drill": "drills, drill, 专项训练, 專項訓練",
    "explain": "explain, walkthrough, 讲解, 講解",
    "review": "review, 复盘, 覆盤, 復盤",
    "print": "print, pdf, 打印, 列印",
    "top": "top, leaderboard, ranking, 排行榜, 排名",
}
_COMMAND_OF = {
    words: name for name, ways in (SAID_AS | WITH_ARGUMENTS).items() for words in ways.split(", ")
}
_WITH_ARGUMENTS = re.compile(
    rf"({'|'.join(WITH_ARGUMENTS.values()).replace(', ', '|')})(?![a-z]) ?(.{{1,24}})"
)
_COURTESY = re.compile(r"\b(?:please|pls|plz)\b|^[请請]|一下$|[吧,.!。]+$")


def said_command(text: str) -> TypedCommand | None:
    plain = unicodedata.normalize("NFKC", text).lower().strip()
    said = " ".join(_COURTESY.sub(" ", plain).split()).strip(" ,")
    if name := _COMMAND_OF.get(said.rstrip("?") or said[:1]):
        return TypedCommand(name, "", "")
    if match := _WITH_ARGUMENTS.fullmatch(said):
        return TypedCommand(_COMMAND_OF[match[1]], "", match[2])
    return None
