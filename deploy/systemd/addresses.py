"""Checks the settings for `install`, and prints what Caddy must know: the site, and the port."""

from service.settings import SetupError, load_settings

try:
    settings = load_settings()
except SetupError as error:
    raise SystemExit(f"{error} Mend it in .env, and run this again.") from None
print(settings.site, settings.port)
