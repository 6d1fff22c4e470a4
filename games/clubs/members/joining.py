"""Finding a club and joining it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from games.clubs.models import Club


def join(request: HttpRequest, key: str) -> HttpResponse:
    return redirect(get_object_or_404(Club, key=key))
