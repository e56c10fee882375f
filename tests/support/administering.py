"""Browsers at the admin pages, without the browser."""

from service.club.admin import admin_access
from service.club.core import admin_log

OWN_PAGE = {"Sec-Fetch-Site": "same-origin"}


class Browser:
    def __init__(self, app, token=None):
        self.client = app.test_client()
        if token:
            self.client.set_cookie("puzzleday", token)

    def get(self, path, **query):
        return self.client.get(path, query_string=query or None)

    def post(self, path, **form):
        return self.client.post(path, data=form, headers=OWN_PAGE, follow_redirects=True)


def admin_link(club):
    return f"/admin/enter/{admin_access.new_link(club, 'cli:root')}"


def let_in(app, club, token=None):
    browser = Browser(app, token)
    assert browser.post(admin_link(club)).status_code == 200
    return browser


def logged(club, count=1):
    actions = admin_log.page(club, size=count).entries
    return [(each.admin, each.action, each.reason) for each in reversed(actions)]
