"""The pages that only tell: the overview, the plots, the log and the results' sheet."""

from apiflask import APIBlueprint
from flask import Response, render_template, request

from service.club.admin import day_figures, named_log, status
from service.http.result_downloads import sheet_between, workbook_between
from service.http.wiring import club, settings
from service.puzzles.catalogue import LEVELS
from service.web import plots
from service.web.forms import before, refused_on

routes = APIBlueprint("reports", __name__, enable_openapi=False)


@routes.get("")
def overview() -> str:
    has_bot = settings().telegram_token is not None
    return render_template("admin/overview.html", status=status.status(club()), has_bot=has_bot)


@routes.get("/figures")
def figures() -> str:
    days = day_figures.latest(club())
    medians = {
        level: [(day.date, day.median_ms[level]) for day in days if level in day.median_ms]
        for level in LEVELS
    }
    return render_template(
        "admin/figures.html",
        players=days and plots.count_plot([(day.date, day.players) for day in days]),
        times={level: plots.time_plot(scores) for level, scores in medians.items() if scores},
        minutes=day_figures.RECOUNT_AFTER.seconds // 60,
    )


@routes.get("/results.csv")
@refused_on(figures)
def sheet() -> Response:
    return sheet_between(request.args.get("from", ""), request.args.get("to", ""))


@routes.get("/results.xlsx")
@refused_on(figures)
def workbook() -> Response:
    return workbook_between(request.args.get("from", ""), request.args.get("to", ""))


@routes.get("/log")
def log() -> str:
    return render_template("admin/log.html", log=named_log.page(club(), before()))
