import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.conf import settings
from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils import translation

from games.html.text_cache import render_compact
from games.html.wording import listed
from games.realtime.database import DatabaseThreads
from tests.languages.support.made_up import made_up
from tests.languages.support.reading import differences, plain_words


@pytest.mark.parametrize(
    ("items", "text"), [("", ""), ("a", "a"), ("ab", "a and b"), ("ab%", "a, b and %")]
)
def test_a_list_reads_as_a_sentence_would_have_it(items, text):
    assert listed(items) == text


def test_a_compact_template_keeps_a_no_break_space():
    assert "12\xa0345" in render_compact("html/board/small.html", label="12\xa0345", rows="")


def test_scripts_write_numbers_as_the_server_does(visit):
    numbers, page = [0, 999, 1000, -12_345, 1_234_567], visit("/nowhere/")
    script = """async numbers => {
        const { formatNumber } = await import(document.querySelector("script[src*=site]").src);
        return numbers.map(formatNumber);
    }"""
    for language, name in settings.LANGUAGES:
        page.locator("[popovertarget=languages]").click()
        with page.expect_navigation():
            page.get_by_role("button", name=name).click()
        assert page.url.endswith("/nowhere/")
        with translation.override(language):
            assert page.evaluate(script, numbers) == [intcomma(number) for number in numbers]


def test_a_language_is_private_to_its_task_and_follows_it_to_the_database():
    database = DatabaseThreads(1, "test")

    async def speak(language):
        translation.activate(language)
        there = await database.call(translation.get_language)
        return there, translation.get_language()

    async def both():
        return await asyncio.gather(speak("de"), speak("es"))

    with ThreadPoolExecutor(1) as thread:  # Playwright may hold this thread's event loop.
        assert thread.submit(asyncio.run, both()).result() == [("de", "de"), ("es", "es")]
    assert translation.get_language() == "en"


def test_unmarked_text_is_found_wherever_people_meet_it():
    html = f"""<title>one</title><meta name="description" content="two">
        <p class="hidden" aria-label="three" title="four">{made_up("Hi %s") % "Ada"}</p>
        <input placeholder="five"><template>six</template><b lang="de">Deutsch</b>seven"""
    assert set(plain_words(html, ["Ada"])) == {
        *["one", "two", "three", "four", "five", "six", "seven"]
    }


@pytest.mark.parametrize(
    "html",
    [
        '<p data-share="x" data-score="{}">',
        '<input value="{}">',
        '<p style="width: {}%">',
        '<rect x="{}"/>',
        '<script type="application/json">[{}]</script>',
    ],
)
def test_a_local_number_that_a_program_would_read_is_found(html):
    assert len(differences(html.format("1.5"), html.format("1,5"))) == 2
    assert differences('<p title="1.5">1.5</p>', '<p title="1,5">1,5</p>') == []
