"""Makes a page that was opened under release 1.1.0 or earlier reload itself.

Those pages don't compare releases, so each gets a reply that its scripts already answer with a
reload. Unsent moves are in the browser's storage, where the new page finds them. An old page's
sockets are refused in `games.realtime.sockets`.
"""

from django.http import HttpRequest, HttpResponse

from games.realtime import release

_RELOAD = b'<meta http-equiv="refresh" content="0">'


def ask_for_reload(request: HttpRequest, response: HttpResponse) -> None:
    """Change the reply if an old page sent the request. A program's reply is left as it is."""
    headers = request.headers
    if release.HEADER in headers or not release.is_browser(headers.get("User-Agent", "")):
        return
    if _is_asking_for_itself(request):
        # When its sockets fail, an old page requests its own address, and reloads on a 404.
        response.status_code = 404
    elif "HX-Current-URL" in headers and _is_html(response):
        # A redirect by htmx would make the page drop the moves that it has yet to send.
        response.content += _RELOAD
        response.headers["Content-Length"] = len(response.content)


def _is_asking_for_itself(request: HttpRequest) -> bool:
    """An uptime monitor may send the same HEAD request, but it asks for HTML."""
    headers = request.headers
    own_address = f"//{headers.get('Host')}{request.get_full_path()}"
    is_from_script = request.method == "HEAD" and headers.get("Accept") == "*/*"
    return is_from_script and headers.get("Referer", "").endswith(own_address)


def _is_html(response: HttpResponse) -> bool:
    is_html = response.headers.get("Content-Type", "").startswith("text/html")
    return is_html and not response.streaming and bool(response.content)
