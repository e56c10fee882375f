SUMMER = {"date": "2027-07-01", "last_day": "2027-07-14", "reason": "summer"}


def test_a_far_day_and_a_holiday_are_excused_listed_and_taken_back(admin, player):
    for body in (SUMMER, SUMMER, {"date": "2027-03-01", "reason": "trip"}):
        assert admin.post("/admin/excuses", body).status_code == 204
    assert (
        admin.call("DELETE", "/admin/excuses?date=2027-07-08&last_day=2027-12-31").status_code
        == 204
    )
    assert admin.get("/admin/excuses").json["excuses"] == [
        {"first_day": "2027-03-01", "last_day": "2027-03-01", "reason": "trip", "has_begun": False},
        {
            "first_day": "2027-07-01",
            "last_day": "2027-07-07",
            "reason": "summer",
            "has_begun": False,
        },
    ]
    refusals = [
        admin.post("/admin/excuses", SUMMER | {"last_day": "9999-12-31"}),
        admin.post("/admin/excuses", {"date": "2020-01-01", "reason": "before the club"}),
        admin.call("DELETE", "/admin/excuses?date=today"),
        player.get("/admin/excuses"),
    ]
    assert [each.status_code for each in refusals] == [422, 404, 409, 403]
