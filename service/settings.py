"""The operator's settings: environment variables or a `.env` file, checked once at the start."""

import hmac
import re
from datetime import tzinfo
from pathlib import Path
from typing import Annotated

from platformdirs import user_data_path
from pydantic import (
    BeforeValidator,
    Field,
    HttpUrl,
    IPvAnyNetwork,
    RedisDsn,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from service.addresses import site_of
from service.club.announcements.wording import checked_club_name
from service.club.calendar.level_words import level_named
from service.club.core.club import UNNAMED
from service.club.core.errors import Invalid
from service.club.messaging.local_time import find_zone
from service.puzzles.catalogue import DAILY_LEVELS, DEFAULT_LINEUP

PREFIX = "PUZZLEDAY_"
WEBHOOK_PATH = "/telegram/webhook"
MINI_APP_PATH = "/telegram/app"


class SetupError(Exception):
    """Something that the operator must mend. The message is one line, and holds no secret."""


def _split(value: object) -> object:
    return re.findall(r"[^\s,;]+", value.lower()) if isinstance(value, str) else value


def _split_levels(value: object) -> object:
    if not isinstance(value, str):
        return value
    words = value.lower().split()
    # No answer can say how a setting was understood, so it must have one meaning.
    if len(words) == 2 and set(words).issubset(DAILY_LEVELS) and (one := level_named(value)):
        raise ValueError(f"write {one} for one level, or {','.join(words)} for two")
    names: list[str] = []
    for part in re.split("[,;]", value.lower()):
        one = level_named(part.strip())
        names += [one] if one else [level_named(word) or word for word in part.split()]
    return names


CommaSeparated = BeforeValidator(_split)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        str_strip_whitespace=True,
    )

    # These come first, so that they are known when their secrets are checked.
    database_url_file: Path | None = None
    redis_url_file: Path | None = None
    telegram_token_file: Path | None = None
    admin_token_file: Path | None = None
    metrics_token_file: Path | None = None

    data_dir: Path = Field(default_factory=lambda: user_data_path("puzzleday"))
    database_url: SecretStr | None = None
    backup_dir: Path | None = None
    backup_keep: int = Field(7, ge=0)
    host: str = "127.0.0.1"
    port: int = Field(8000, ge=1, le=65535)
    workers: int = Field(1, ge=1)
    public_url: HttpUrl | None = None
    club_name: str = UNNAMED
    timezone: str = "UTC"
    lineup: Annotated[tuple[str, ...], NoDecode, BeforeValidator(_split_levels)] = DEFAULT_LINEUP
    telegram_token: SecretStr | None = None
    telegram_api_url: HttpUrl = HttpUrl("https://api.telegram.org")
    telegram_webhook: bool = False
    admin_token: SecretStr | None = None
    admin_telegram_ids: Annotated[frozenset[int], NoDecode, CommaSeparated] = frozenset()
    members_only: bool = False
    speed_check: bool = True
    rate_limits: bool = True
    redis_url: SecretStr | None = None
    trusted_proxies: Annotated[tuple[IPvAnyNetwork, ...], NoDecode, CommaSeparated] = ()
    metrics_token: SecretStr | None = None

    @field_validator(
        "database_url", "redis_url", "telegram_token", "admin_token", "metrics_token", mode="before"
    )
    @classmethod
    def _from_file(cls, secret: object, others: ValidationInfo) -> object:
        twin = f"{others.field_name}_file"
        file = others.data.get(twin)
        if file and secret:
            raise ValueError(f"{PREFIX}{twin.upper()} is set too; keep one of the two")
        return _read_secret(file, f"{PREFIX}{twin.upper()}") if file else secret

    @field_validator("data_dir", "backup_dir")
    @classmethod
    def _at_home(cls, folder: Path | None) -> Path | None:
        try:
            return folder and folder.expanduser()
        except RuntimeError:
            raise ValueError("there is no such home directory") from None

    @field_validator("database_url")
    @classmethod
    def _known_database(cls, url: SecretStr | None) -> SecretStr | None:
        if url:
            _parse_database_url(url)
        return url

    @field_validator("redis_url")
    @classmethod
    def _known_store(cls, url: SecretStr | None) -> SecretStr | None:
        if not url:
            return None
        address = re.sub("^valkey", "redis", url.get_secret_value())
        try:
            RedisDsn(address)
        except ValueError:
            raise ValueError("it should look like redis://:password@host:6379/0") from None
        return SecretStr(address)

    @field_validator("club_name")
    @classmethod
    def _fit_name(cls, name: str) -> str:
        try:
            return checked_club_name(name) or UNNAMED
        except Invalid as error:
            raise ValueError(str(error.reason)) from None

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, name: str) -> str:
        try:
            return str(find_zone(name))
        except Invalid as error:
            raise ValueError(str(error.reason)) from None

    @field_validator("lineup")
    @classmethod
    def _known_levels(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        choice = f"choose from {', '.join(DAILY_LEVELS)}"
        for name in names:
            if name not in DAILY_LEVELS:
                raise ValueError(f"{name!r} is not a daily level; {choice}")
        if not names:
            raise ValueError(f"it names no level; {choice}")
        return tuple(name for name in DAILY_LEVELS if name in names)

    @field_validator("telegram_token")
    @classmethod
    def _token_shape(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not re.fullmatch(r"\d+:[\w-]+", token.get_secret_value(), re.ASCII):
            raise ValueError("it should be the whole token from @BotFather: digits, ':', letters")
        return token

    @field_validator("telegram_webhook")
    @classmethod
    def _reachable(cls, webhook: bool, others: ValidationInfo) -> bool:
        if webhook and not str(others.data.get("public_url")).startswith("https:"):
            raise ValueError(f"a webhook needs an https:// address in {PREFIX}PUBLIC_URL")
        return webhook

    @property
    def is_https(self) -> bool:
        return self.site.startswith("https:")

    @property
    def webhook_secret(self) -> str | None:
        """Made from the token, so that the web and the bot agree on it with no further setting."""
        if not (self.telegram_webhook and self.telegram_token):
            return None
        token = self.telegram_token.get_secret_value()
        return hmac.new(token.encode(), b"webhook", "sha256").hexdigest()

    @property
    def zone(self) -> tzinfo:
        return find_zone(self.timezone)

    @property
    def database(self) -> URL:
        if self.database_url:
            return _parse_database_url(self.database_url)
        return URL.create("sqlite", database=str(self.data_dir / "puzzleday.db"))

    @property
    def backups(self) -> Path:
        return self.backup_dir or self.data_dir / "backups"

    @property
    def public_site(self) -> str | None:
        """The address that may be sent to others: None if the operator has named none."""
        return site_of(str(self.public_url)) if self.public_url else None

    @property
    def site(self) -> str:
        """The address that links lead to, with no slash at its end. It may be this machine's."""
        if self.public_site:
            return self.public_site
        host = "127.0.0.1" if self.host in ("0.0.0.0", "::") else self.host
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"

    def public_link(self, path: str) -> str | None:
        return self.public_site and self.public_site + path

    def sign_in_url(self, secret: str) -> str:
        return f"{self.site}/sign-in/{secret}"

    def invitation_url(self, secret: str) -> str:
        return f"{self.site}/invite/{secret}"


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        # Pydantic's own text quotes the value, which may be a secret.
        problem = error.errors()[0]
        cause = problem["msg"].removeprefix("Value error, ").rstrip(".")
        raise SetupError(f"{PREFIX}{str(problem['loc'][0]).upper()} is wrong: {cause}.") from None
    except (OSError, UnicodeError) as error:
        raise SetupError(f"The file .env cannot be read as UTF-8 text: {error}.") from None


def _read_secret(file: Path, setting: str) -> str:
    # No message quotes the path: it may be the secret itself, put under the wrong name.
    try:
        secret = file.expanduser().read_text("utf-8-sig").strip()
    except (OSError, UnicodeError, RuntimeError) as error:
        cause = getattr(error, "strerror", "not a file of UTF-8 text")
        raise ValueError(f"the file that {setting} names cannot be read: {cause}") from None
    if not secret:
        raise ValueError(f"the file that {setting} names is empty")
    return secret


def _parse_database_url(secret: SecretStr) -> URL:
    try:
        url = make_url(secret.get_secret_value())
    except (ArgumentError, ValueError):
        raise ValueError("it should look like postgresql://user:password@host/name") from None
    if "@" in (url.host or ""):
        # The driver would quote the rest of the password, as a host that it cannot find.
        raise ValueError("write an @ in its password as %40")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url
    raise ValueError("it should start with postgresql://, or with sqlite:/// and a file's path")
