"""Tells a test how many requests and sockets its server is still working on."""

import asyncio

from django.http import HttpResponse

from config.server import background


def middleware(get_response):
    def answer(request):
        if request.path != "/probe/activity/":
            return get_response(request)
        # Daphne has a task for each request and socket, and one of them is this request's.
        tasks = asyncio.all_tasks(background.tasks[0].get_loop())
        calls = [task for task in tasks if task.get_coro().__qualname__ == "application"]
        return HttpResponse(str(len(calls) - 1))

    return answer
