"""The real catalogues against the source, and the checks against broken ones."""

import os
import shutil
import subprocess
import sys

import polib
import pytest

from config.catalogues import languages_in
from tests.languages.support.catalogues import LOCALES, faults_in, key_of, path_of, read
from tests.support.servers import ROOT, missing


def manage(checkout, *arguments):
    done = subprocess.run(
        [sys.executable, "manage.py", *arguments],
        cwd=checkout,
        env=os.environ | {"DJANGO_SETTINGS_MODULE": "config.settings"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A copy of the source, in which French has just been begun."""
    if not shutil.which("xgettext"):
        missing("GNU gettext")
    copy = tmp_path_factory.mktemp("checkout")
    shutil.copy(ROOT / "manage.py", copy)
    for folder in ("accounts", "config", "games", "templates"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("fr"))
    (copy / "static").symlink_to(ROOT / "static")
    manage(copy, "update_translations", "--locale", "fr")
    return copy


@pytest.fixture(scope="module")
def messages(checkout):
    return set(map(key_of, read(path_of("fr", checkout / "config/locale"))))


@pytest.mark.slow
@pytest.mark.parametrize("locale", LOCALES)
def test_a_catalogue_is_complete_and_sound(locale, messages):
    if faults := faults_in(path_of(locale), messages):
        pytest.fail("\n".join([f"{len(faults)} faults in {locale}:", *faults]), pytrace=False)


@pytest.mark.sweep
@pytest.mark.slow
def test_a_new_language_needs_no_code_and_an_update_changes_nothing_else(checkout):
    path = path_of("fr", checkout / "config/locale")
    blank = 'msgid "Back to the games"\nmsgstr ""'
    edited = path.read_text().replace(blank, blank.replace('""', '"Retour aux jeux"'))
    path.write_text(edited)
    manage(checkout, "update_translations", "--locale", "fr")
    assert path.read_text() == edited
    ask = "Client(headers={'Host': 'localhost', 'Accept-Language': 'fr-CA'}).get('/nowhere/').text"
    script = (
        "from django.test import Client, override_settings\n"
        "plain = {'BACKEND': 'django.contrib.staticfiles.storage.StaticFilesStorage'}\n"
        f"with override_settings(STORAGES={{'staticfiles': plain}}): print({ask})"
    )
    page = manage(checkout, "shell", "--command", script)
    assert all(text in page for text in ('<html lang="fr"', "Retour aux jeux", ">Français<"))


def written(folder, locale="de", header=(), **fields):
    """A compiled catalogue of one entry, and the messages of a source that matches it."""
    catalogue, path = polib.POFile(), path_of(locale, folder)
    catalogue.metadata = {
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
        **dict(header),
    }
    catalogue.append(polib.POEntry(**fields))
    path.parent.mkdir(parents=True, exist_ok=True)
    catalogue.save(str(path))
    catalogue.save_as_mofile(str(path.with_suffix(".mo")))
    return path, {key_of(catalogue[0])}


def kinds(path, messages):
    return [fault.split(":")[0] for fault in faults_in(path, messages)]


@pytest.mark.parametrize(
    ("english", "german", "fault"),
    [
        ("%(a)s beat <b>%(b)s</b>", "<b>%(b)s</b> verlor gegen „%(a)s“", None),
        ("%(share)s%% sure", "zu %(share)s %% sicher", None),
        ("Play", "", "missing"),
        ("Play", " ", "missing"),
        ("Hi %(name)s", "Hallo", "placeholder"),
        ("Hi %(name)s", "Hallo %(Name)s", "placeholder"),
        ("Hi %(name)s", "Hallo %(name)d", "placeholder"),
        ("Hi %(name)s", "Hallo %(name)s %(name)", "placeholder"),
        ("%s of %s", "%s", "placeholder"),
        ("Round {number}", "Runde {nummer}", "placeholder"),
        ("Certain", "100 %", "placeholder"),
        ("<b>Go</b>", "Los", "markup"),
        ("<b>Go</b>", "</b>Los<b>", "markup"),
        ('<a href="%(url)s">Go</a>', '<a href="%(url)s" hidden>Los</a>', "markup"),
        ("Go", "<i>Los</i>", "markup"),
        ("Play", '"Spielen"', "unsafe character"),
        ("Off we go", "Los geht's", "unsafe character"),
        ("Less", "< 3", "unsafe character"),
        ("Wins and losses", "Siege & Niederlagen", "unsafe character"),
    ],
)
def test_a_wrong_translation_is_found(tmp_path, english, german, fault):
    assert kinds(*written(tmp_path, msgid=english, msgstr=german)) == ([fault] if fault else [])


@pytest.mark.parametrize(
    ("forms", "fault"),
    [
        (["Ein Zug", "%(count)s Züge"], None),
        (["%(count)s Zug", "%(count)s Züge"], None),
        (["Ein Zug", "Züge"], "placeholder"),
        (["Ein Zug", ""], "plural forms"),
        (["%(count)s Züge"], "plural forms"),
        (["", ""], "missing"),
    ],
)
def test_a_wrong_plural_is_found(tmp_path, forms, fault):
    english = {"msgid": "One move", "msgid_plural": "%(count)s moves"}
    catalogue = written(tmp_path, **english, msgstr_plural=dict(enumerate(forms)))
    assert kinds(*catalogue) == ([fault] if fault else [])


def test_a_catalogue_that_is_out_of_date_is_found(tmp_path):
    entry = {"msgid": "Play", "msgstr": "Spielen"}
    assert kinds(*written(tmp_path, **entry, flags=["fuzzy"])) == ["fuzzy"]
    assert kinds(*written(tmp_path, **entry, obsolete=True)) == ["missing", "stale"]
    assert kinds(*written(tmp_path, **entry, header={"Plural-Forms": ""})) == ["header"]
    path, messages = written(tmp_path, **entry)
    assert kinds(path, {("", "Play now", "")}) == ["missing", "stale"]
    path.write_text(path.read_text().replace("Spielen", "Los"))
    assert kinds(path, messages) == ["not compiled"]
    path.with_suffix(".mo").unlink()
    assert kinds(path, messages) == ["not compiled"]


def test_a_language_that_django_lacks_is_named_by_its_catalogue(tmp_path):
    written(tmp_path, "fil", {"Language-Team": "Filipino"}, msgid="Play", msgstr="Maglaro")
    written(tmp_path, "pt_BR", msgid="Play", msgstr="Jogar")
    assert dict(languages_in(tmp_path)) == {
        "en": "English",
        "fil": "Filipino",
        "pt-br": "Português Brasileiro",
    }
