"""How the admin token names the club, and speaks to it."""

from datetime import datetime
from typing import Self

from apiflask import APIBlueprint
from flask import g
from pydantic import BaseModel, Field

from service.club.admin import club_name
from service.club.announcements import announcements
from service.club.announcements.announcements import Stage
from service.club.announcements.wording import LONGEST_ANNOUNCEMENT, LONGEST_NAME, LONGEST_WELCOME
from service.club.core import identity
from service.http import auth
from service.http.wiring import club

routes = APIBlueprint("club", __name__, tag="Admin")


class ClubIdentity(BaseModel):
    name: str
    welcome: str


class IdentityChange(BaseModel):
    name: str | None = Field(
        None, description=f"Up to {LONGEST_NAME} characters. Empty for the default."
    )
    welcome: str | None = Field(
        None, description=f"Up to {LONGEST_WELCOME} characters. Empty for none."
    )


class AnnouncementDraft(BaseModel):
    text: str = Field(description=f"Plain text of up to {LONGEST_ANNOUNCEMENT} characters.")
    group_id: int | None = Field(None, description="From `/admin/groups`; else all subscribers.")


class Announcement(BaseModel):
    id: int
    text: str
    stage: Stage
    group_id: int | None
    group_title: str | None
    sent_at: datetime | None
    chats: int = Field(description="How many it is for.")
    delivered: int
    waiting: int

    @classmethod
    def of(cls, found: announcements.Announcement) -> Self:
        return cls(**vars(found))


class EarlierAnnouncements(BaseModel):
    before: int | None = Field(None, description="The `older_than` of the page before.")


class Announcements(BaseModel):
    entries: list[Announcement]
    older_than: int | None


@routes.get("/club")
@routes.output(ClubIdentity)
@routes.doc(security=auth.SECURITY)
def name_and_welcome() -> ClubIdentity:
    """The club's name and welcome"""
    return ClubIdentity(**vars(identity.fresh(club())))


@routes.patch("/club")
@routes.input(IdentityChange)
@routes.output(ClubIdentity)
@routes.doc(security=auth.SECURITY)
def change(json_data: IdentityChange) -> ClubIdentity:
    """Change the club's name, its welcome, or both"""
    return ClubIdentity(**vars(club_name.change(club(), g.admin, **json_data.model_dump())))


@routes.post("/announcements")
@routes.input(AnnouncementDraft)
@routes.output(Announcement, status_code=201)
@routes.doc(security=auth.SECURITY)
def draft(json_data: AnnouncementDraft) -> Announcement:
    """Draft an announcement, and learn how many chats would get it; nothing is sent"""
    return Announcement.of(announcements.draft(club(), json_data.text, json_data.group_id))


@routes.post("/announcements/<int:announcement_id>/send")
@routes.output(Announcement)
@routes.doc(security=auth.SECURITY)
def send(announcement_id: int) -> Announcement:
    """Send a draft; a second time, nothing more is sent"""
    return Announcement.of(announcements.send(club(), announcement_id, g.admin))


@routes.get("/announcements/<int:announcement_id>")
@routes.output(Announcement)
@routes.doc(security=auth.SECURITY)
def look(announcement_id: int) -> Announcement:
    """An announcement, and how far it has got"""
    return Announcement.of(announcements.look(club(), announcement_id))


@routes.delete("/announcements/<int:announcement_id>")
@routes.output({}, status_code=204)
@routes.doc(security=auth.SECURITY)
def cancel(announcement_id: int) -> str:
    """Throw a draft away, or stop an announcement that is on its way"""
    announcements.cancel(club(), announcement_id, g.admin)
    return ""


@routes.get("/announcements")
@routes.input(EarlierAnnouncements, location="query")
@routes.output(Announcements)
@routes.doc(security=auth.SECURITY)
def sent(query_data: EarlierAnnouncements) -> Announcements:
    """The announcements that have been sent, newest first"""
    page = announcements.sent(club(), query_data.before)
    entries = [Announcement.of(each) for each in page.entries]
    return Announcements(entries=entries, older_than=page.older_than)
