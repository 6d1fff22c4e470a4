"""Every setting has a default that works. docs/configuration.md lists the variables."""

import socket
import sys
from datetime import timedelta
from pathlib import Path
from wsgiref.headers import Headers

from config import catalogues
from config.setup import data_folder, storage
from config.setup import environment as env

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
_CHECKOUT = None if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
_ASSETS = _CHECKOUT or _PACKAGE

env.refuse_unknown_names()
DATA_DIR = data_folder.locate(_CHECKOUT)
if data_folder.COMMANDS_WITHOUT_PREPARATION.isdisjoint(sys.argv[1:2]):
    data_folder.prepare(DATA_DIR)
SECRET_KEY = data_folder.secret_key(DATA_DIR)
SECRET_KEY_FALLBACKS = data_folder.old_keys(DATA_DIR)
DEBUG = env.flag("TILEDECK_DEBUG", default=False)

INSTALLED_APPS = [
    "config",
    "daphne",
    "accounts",
    "games.realtime",
    "games.inbox",
    "games.solo",
    "games.matches",
    "games.matches.ex",
    "games.matches.lobby",
    "games.matches.ratings",
    "games.races",
    "games.records",
    "games.clubs",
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
    "config.server.health.HealthMiddleware",
    # Static files are public. The one security header that they need is added further down.
    "config.overrides.static_headers.StaticFilesMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "config.pages.headers.PageHeadersMiddleware",
    "accounts.sessions.SessionMiddleware",
    "accounts.sessions.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    # Whatever can refuse a request comes after this, so that it answers in the player's language.
    "config.pages.language.LanguageMiddleware",
    "config.server.hosts.HostCheckMiddleware",
    "django.middleware.common.CommonMiddleware",
    "config.overrides.csrf.CsrfMiddleware",
    "config.pages.errors.RefusalMiddleware",
]

ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
CSRF_FAILURE_VIEW = "config.pages.errors.csrf_failure"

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
            "libraries": {
                "logged_out": "accounts.security.logged_out",
                "release": "games.realtime.release",
                "drawing": "games.html.drawing",
                "wording": "games.html.wording",
                "ex_cards": "games.matches.ex.cards",
            },
        },
    }
]
FORM_RENDERER = "accounts.forms.FormRenderer"

# Reaching the site

_named_hosts = env.host_names("TILEDECK_ALLOWED_HOSTS")
_machine = socket.gethostname().lower()
_own_names = ["localhost", "127.0.0.1", "[::1]", _machine, f"{_machine}.local"]
# If no names are given, Django allows any, and config/server/hosts.py checks for the machine's own.
ALLOWED_HOSTS = _named_hosts or ["*"]
TILEDECK_OWN_NAMES = [] if _named_hosts else _own_names
_https = env.flag("TILEDECK_HTTPS", default=False)
# HTTPS implies a proxy. Without this header, all players would share its address and its lockouts.
TILEDECK_CLIENT_ADDRESS_HEADER = env.header_name("TILEDECK_CLIENT_ADDRESS_HEADER") or (
    "X-Forwarded-For" if _https else ""
)
TILEDECK_PROXIES = env.number("TILEDECK_PROXIES", 1, most=16)
if TILEDECK_PROXIES > 1 and not TILEDECK_CLIENT_ADDRESS_HEADER:
    raise env.SetupError("TILEDECK_PROXIES does nothing without TILEDECK_CLIENT_ADDRESS_HEADER.")

SILENCED_SYSTEM_CHECKS: list[str] = []
if _https:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # HSTS for subdomains, and preloading it, would bind hosts that aren't this site's.
    SILENCED_SYSTEM_CHECKS += ["security.W005", "security.W021"]

# Storage

DATABASES = {"default": storage.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = storage.redis_url()
CHANNEL_LAYERS = {"default": storage.channel_layer(REDIS_URL, SECRET_KEY)}
CACHES = {
    "default": storage.cache(REDIS_URL, SECRET_KEY),
    # Rate limits are counted here while Redis is down.
    "local": storage.LOCAL_CACHE,
}

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [_ASSETS / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "config.overrides.static_storage.HashedStorage"},
}
WHITENOISE_KEEP_ONLY_HASHED_FILES = True
WHITENOISE_ALLOW_ALL_ORIGINS = False


def _forbid_sniffing(headers: Headers, path: str, url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"


WHITENOISE_ADD_HEADERS_FUNCTION = _forbid_sniffing

# Players

AUTH_USER_MODEL = "accounts.Player"
LOGIN_URL = "/accounts/login/"
SESSION_ENGINE = "accounts.sessions"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
# Browsers share cookies between a host's ports, so even two Tiledecks need different names.
COOKIE_PREFIX, *_old_prefixes = (
    storage.cookie_prefix(storage.key_fingerprint(key))
    for key in [SECRET_KEY, *SECRET_KEY_FALLBACKS]
)
SESSION_COOKIE_NAME = f"{COOKIE_PREFIX}session"
# `tiledeck serve` adds the cookie names for every other key that the database has run with.
SESSION_COOKIE_NAMES_OF_OLD_KEYS = [f"{prefix}session" for prefix in _old_prefixes]
# static/js/config/site.js reads this cookie, and two sites can share it.
CSRF_COOKIE_NAME = "tiledeck_csrf"
MESSAGE_STORAGE = "accounts.security.cookies.MessageStorage"
# This check looks for Django's CSRF middleware by name, and doesn't recognise our subclass.
SILENCED_SYSTEM_CHECKS += ["security.W003"]

TILEDECK_GUESTS = env.flag("TILEDECK_GUESTS", default=True)
TILEDECK_LIMIT_FACTOR = env.number("TILEDECK_LIMIT_FACTOR", 1)
TILEDECK_LOOKAHEAD = env.number("TILEDECK_LOOKAHEAD", 8, least=0, most=8)

AUTHENTICATION_BACKENDS = [
    "accounts.security.lockouts.LockoutBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{check}Validator"}
    for check in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword")
]
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60

AXES_FAILURE_LIMIT = "accounts.security.lockouts.failure_limit"
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "accounts.security.lockouts.name_tried"
AXES_CLIENT_IP_CALLABLE = "accounts.security.limits.address_of"
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_VERBOSE = False
AXES_ENABLE_ADMIN = False
# This check asks for axes' middleware, which isn't needed: LockoutBackend raises the 429 itself.
SILENCED_SYSTEM_CHECKS += ["axes.W002"]

# Mail

EMAIL_HOST, EMAIL_PORT = env.host_and_port("TILEDECK_EMAIL_HOST", "TILEDECK_EMAIL_PORT", 587)
EMAIL_BACKEND = (
    "accounts.mail.BackgroundBackend"
    if EMAIL_HOST
    else "django.core.mail.backends.dummy.EmailBackend"
)
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = env.user_and_password(
    "TILEDECK_EMAIL_USER", "TILEDECK_EMAIL_PASSWORD"
)
_encrypt_mail = env.flag("TILEDECK_EMAIL_TLS", default=True)
EMAIL_USE_SSL = _encrypt_mail and EMAIL_PORT == 465
EMAIL_USE_TLS = _encrypt_mail and not EMAIL_USE_SSL
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.mail_address("TILEDECK_EMAIL_FROM")
if EMAIL_HOST_USER and not EMAIL_HOST:
    raise env.SetupError("TILEDECK_EMAIL_USER needs TILEDECK_EMAIL_HOST, the server to log in to.")
if EMAIL_HOST and not DEFAULT_FROM_EMAIL:
    raise env.SetupError(
        "TILEDECK_EMAIL_HOST needs TILEDECK_EMAIL_FROM, such as Tiledeck <games@example.org>."
    )

# Background work

TILEDECK_WORKERS = env.number("TILEDECK_WORKERS", 2, most=256)
TILEDECK_BACKGROUND_TASKS: list[str] = [
    "accounts.cleanup.run",
    "games.realtime.process.run",
    "games.matches.live.timekeeper.run",
    "games.races.live.timekeeper.run",
    "games.realtime.work.runner.run",
    "games.inbox.push.sender.run",
]
# The server posts to no other address than these, which are patterns for all before the path.
TILEDECK_PUSH_SERVICES = {
    "Apple": r"https://[a-z0-9-]{1,63}\.push\.apple\.com",
    "Google": r"https://(fcm\.googleapis|jmt17\.google)\.com",
    "Microsoft": r"https://[a-z0-9-]{1,63}\.notify\.windows\.com",
    "Mozilla": r"https://updates\.push\.services\.mozilla\.com",
}

# Languages

LANGUAGE_CODE = "en"
LOCALE_PATHS = [catalogues.FOLDER]
LANGUAGES = catalogues.languages_in(*LOCALE_PATHS)
LANGUAGE_COOKIE_NAME = "tiledeck_language"
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "line": {
            "class": "config.server.logs.Formatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["console"], "level": env.log_level("TILEDECK_LOG_LEVEL")},
    "loggers": {
        "django": {"handlers": []},
        # A 4xx is no fault of the site's, so it isn't logged.
        "django.request": {"level": "ERROR"},
        "axes": {"level": "ERROR"},
        # The errors of these two are logged in one line by config/pages/errors.py.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
        "psycopg.pool": {"level": "ERROR"},
        # games/realtime/layer_link.py reports an outage of Redis, in one line.
        "channels_redis.pubsub": {"level": "CRITICAL"},
    },
}
