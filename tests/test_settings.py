import pytest

from service.settings import Settings, SetupError, load_settings


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def load(text):
        (tmp_path / ".env").write_text(text, encoding="utf-8")
        return load_settings()

    return load


def test_every_setting_is_optional(load):
    settings = load("PUZZLEDAY_TELEGRAM_TOKEN=\n")
    assert (settings.site, settings.timezone) == ("http://127.0.0.1:8000", "UTC")
    assert settings.database.database.endswith("puzzleday.db")
    assert settings.telegram_token is None


def test_only_an_address_that_the_operator_named_is_public(load):
    assert load("PUZZLEDAY_HOST=0.0.0.0\n").public_site is None
    assert (
        load("PUZZLEDAY_PUBLIC_URL=https://club.example/\n").public_site == "https://club.example"
    )


def test_a_file_as_people_save_it(load):
    settings = load(
        "\ufeffPUZZLEDAY_LINEUP=Hard; mini, \r\n\r\n# ours\r\n"
        'export PUZZLEDAY_ADMIN_TELEGRAM_IDS="12, 34"\r\npuzzleday_timezone = taipei\r\n'
    )
    assert settings.lineup == ("mini", "hard")
    assert settings.admin_telegram_ids == {12, 34}
    assert settings.timezone == "Asia/Taipei"


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg"])
def test_every_spelling_of_postgresql_uses_psycopg(load, scheme):
    settings = load(f"PUZZLEDAY_DATABASE_URL={scheme}://club:secret@127.0.0.1/club")
    assert settings.database.drivername == "postgresql+psycopg"


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("PORT", "eighty", "integer"),
        ("PORT", "70000", "65535"),
        ("TIMEZONE", "Mars/Olympus", "unknown"),
        ("LINEUP", "easy,fiendish", "'fiendish' is not a daily level"),
        ("ADMIN_TELEGRAM_IDS", "@someone", "integer"),
        ("PUBLIC_URL", "puzzles.example", "URL"),
        ("TELEGRAM_TOKEN", "half-a-secret", "@BotFather"),
        ("DATABASE_URL", "mysql://club:secret@127.0.0.1/club", "postgresql://"),
        ("DATABASE_URL", "secret", "postgresql://"),
        ("REDIS_URL", "redis://:secret@127.0.0.1:port", "redis://"),
        ("TRUSTED_PROXIES", "127.0.0.1, nginx", "network"),
    ],
)
def test_a_bad_setting_is_named_in_one_line_without_its_secret(load, name, value, cause):
    with pytest.raises(SetupError, match=f"^PUZZLEDAY_{name} is wrong: .*{cause}.*$") as error:
        load(f"PUZZLEDAY_{name}={value}")
    assert "secret" not in str(error.value)


SECRETS = {
    "database_url": "postgresql://club:secret@127.0.0.1/club",
    "redis_url": "redis://:secret@127.0.0.1",
    "telegram_token": "12:secret",
    "admin_token": "the admin's secret",
    "metrics_token": "the monitor's secret",
}


def test_every_secret_can_come_from_a_file(load, tmp_path):
    fields = Settings.model_fields.items()
    assert {name for name, field in fields if "Secret" in str(field.annotation)} == set(SECRETS)
    for name, secret in SECRETS.items():
        (tmp_path / name).write_text(f"\ufeff{secret}\r\n", encoding="utf-8")
    settings = load("".join(f"PUZZLEDAY_{name.upper()}_FILE={name}\n" for name in SECRETS))
    assert {name: getattr(settings, name).get_secret_value() for name in SECRETS} == SECRETS


@pytest.mark.parametrize(
    ("content", "also", "cause"),
    [
        (None, "", "TOKEN_FILE names cannot be read: No such file"),
        (b"\xff", "", "UTF-8"),
        (b"\n", "", "is empty"),
        (b"half-a-secret", "", "@BotFather"),
        (b"12:secret", "34:secret", "keep one of the two"),
    ],
)
def test_a_bad_file_is_named_without_its_secret(load, tmp_path, content, also, cause):
    if content:
        (tmp_path / "secret").write_bytes(content)
    with pytest.raises(SetupError, match=f"^PUZZLEDAY_TELEGRAM_TOKEN is wrong: .*{cause}") as error:
        load(f"PUZZLEDAY_TELEGRAM_TOKEN_FILE=secret\nPUZZLEDAY_TELEGRAM_TOKEN={also}")
    assert "secret" not in str(error.value)


def test_valkey_is_spoken_to_as_redis(load):
    url = load("PUZZLEDAY_REDIS_URL=valkeys://127.0.0.1/2").redis_url
    assert url.get_secret_value() == "rediss://127.0.0.1/2"
