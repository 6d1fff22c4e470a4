"""Log lines, without the secrets that a request's address can hold."""

import logging
import re

# The token in a link that sets a new password. Errors are logged with their request's path.
_PASSWORD_TOKEN = re.compile(r"(?<=/)[0-9a-z]{1,13}-[0-9a-f]{32}\b")


class Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _PASSWORD_TOKEN.sub("[hidden]", super().format(record))
