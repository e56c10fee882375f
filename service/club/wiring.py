"""The one place where a higher package hands a function to a lower one."""

from service.club.admin import admin_access
from service.club.attempts.modes import Mode
from service.club.core.hooks import Hooks
from service.club.drills import drills
from service.club.duels import referee
from service.club.membership import admission
from service.club.messaging import posts, timetable
from service.club.time_attack import attack_runs

HOOKS = Hooks(
    contests={Mode.DUEL: referee, Mode.TIME_ATTACK: attack_runs, Mode.DRILL: drills},
    clock_put_back=admin_access.follow_the_clock,
    days_moved=timetable.reconsider_all,
    is_member=admission.is_member,
    renamed=posts.rename,
)
