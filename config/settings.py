"""Every setting has a default that works. docs/configuration.md lists the variables."""

from datetime import timedelta
from pathlib import Path
from typing import Any

import dj_database_url

from config import environment as env

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
_CHECKOUT = None if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
_ASSETS = _CHECKOUT or _PACKAGE

DATA_DIR = env.data_folder(_CHECKOUT)
SECRET_KEY = env.text("TILEDECK_SECRET_KEY") or env.secret_key(DATA_DIR)
DEBUG = env.flag("TILEDECK_DEBUG", default=False)
ALLOWED_HOSTS = env.words("TILEDECK_ALLOWED_HOSTS", "localhost 127.0.0.1 [::1]")

INSTALLED_APPS = [
    "config",
    "daphne",
    "accounts",
    "games.matches",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "axes",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "config.middleware.page_headers",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.sessions.keep_alive",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "config.middleware.RefusalMiddleware",
]

ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
CSRF_FAILURE_VIEW = "config.errors.csrf_failure"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "libraries": {"drawing": "games.drawing", "faces": "games.faces"},
        },
    }
]
FORM_RENDERER = "accounts.rendering.FormRenderer"

# Storage

_database: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3"}
_database["NAME"] = DATA_DIR / "tiledeck.sqlite3"
if _url := env.text("DATABASE_URL"):
    _database = dict(dj_database_url.parse(_url))
if _database["ENGINE"].endswith("sqlite3"):
    # Requests run on a fixed set of threads (config/handler.py), so kept connections can't leak.
    _database["CONN_MAX_AGE"] = None
    _database["OPTIONS"] = {
        # Without both, concurrent writers fail with "database is locked" rather than wait.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
        "transaction_mode": "IMMEDIATE",
        "timeout": 15,
    }
DATABASES = {"default": _database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CHANNEL_LAYERS: dict[str, Any] = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
CACHES: dict[str, Any] = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [_ASSETS / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "config.assets.HashedStorage"},
}
WHITENOISE_KEEP_ONLY_HASHED_FILES = True
STATIC_ROOT.mkdir(exist_ok=True)

# Players

AUTH_USER_MODEL = "accounts.Player"
LOGIN_URL = "/accounts/login/"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

TILEDECK_GUESTS = env.flag("TILEDECK_GUESTS", default=True)
TILEDECK_LIMIT_FACTOR = env.number("TILEDECK_LIMIT_FACTOR", 1)

AUTHENTICATION_BACKENDS = [
    "accounts.lockouts.LockoutBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{check}Validator"}
    for check in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword")
]
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60

AXES_FAILURE_LIMIT = "accounts.lockouts.failure_limit"
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "accounts.lockouts.name_tried"
AXES_CLIENT_IP_CALLABLE = "accounts.limits.address_of"
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_VERBOSE = False
# LockoutBackend raises the 429 itself, which spares every other request axes' middleware.
SILENCED_SYSTEM_CHECKS = ["axes.W002"]

# Mail

EMAIL_HOST = env.text("TILEDECK_EMAIL_HOST")
EMAIL_BACKEND = (
    "accounts.mail.BackgroundBackend"
    if EMAIL_HOST
    else "django.core.mail.backends.console.EmailBackend"
)
EMAIL_PORT = env.number("TILEDECK_EMAIL_PORT", 587)
EMAIL_HOST_USER = env.text("TILEDECK_EMAIL_USER")
EMAIL_HOST_PASSWORD = env.text("TILEDECK_EMAIL_PASSWORD")
_encrypt_mail = env.flag("TILEDECK_EMAIL_TLS", default=True)
EMAIL_USE_SSL = _encrypt_mail and EMAIL_PORT == 465
EMAIL_USE_TLS = _encrypt_mail and not EMAIL_USE_SSL
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.text("TILEDECK_EMAIL_FROM", "Tiledeck <tiledeck@localhost>")

# Work beside requests

TILEDECK_WORKERS = env.number("TILEDECK_WORKERS", 2)
TILEDECK_BACKGROUND_TASKS: list[str] = [
    "accounts.sweeper.keep_sweeping",
    "games.matches.live.hub.run",
    "games.matches.live.timekeeper.run",
]

USE_I18N = False
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["console"], "level": env.text("TILEDECK_LOG_LEVEL", "WARNING").upper()},
    # A refused request is the visitor's news, not the operator's.
    "loggers": {
        "django": {"handlers": []},
        "django.request": {"level": "ERROR"},
        "axes": {"level": "ERROR"},
    },
}
