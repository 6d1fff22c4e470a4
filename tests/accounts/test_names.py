import pytest
import regex
from django.core.management import CommandError, call_command
from django.test import Client

from accounts.models import NAME_TAKEN, Player
from accounts.names import clean_name
from tests.accounts.helpers import log_in, sign_up, who

pytestmark = pytest.mark.django_db

SAME_NAMES = [
    ("Ada", " aDA\u00a0"),
    ("Ada", "\uff21\uff44\uff41"),
    ("Zo\u00eb", "ZOE\u0308"),
    ("Straße", "STRASSE"),
    ("Ada L", "ada \u3000 l"),
    ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
    ("I\u015f\u0131k", "I\u015eIK"),
    ("\u0130pek", "ipek"),
    ("O'Neil", "O’Neil"),
    ("O'Brien", "O\u00b4Brien"),
    ("O'Brien", "O`Brien"),
    ("O\u02bcBrien", "o'brien"),
    ("Ann-Li", "Ann\u2013Li"),
    ("Ada \u25b6\ufe0f", "Ada \u25b6"),
    ("민준", "\u1106\u1175\u11ab\u110c\u116e\u11ab"),
]


@pytest.mark.parametrize(("name", "variant"), SAME_NAMES)
def test_a_variant_is_the_same_name_everywhere(client, name, variant):
    sign_up(Client(), name)
    assert sign_up(client, variant).context["form"].errors == {"username": [NAME_TAKEN]}
    with pytest.raises(CommandError, match="already taken"):
        call_command("createsuperuser", username=variant, email="", interactive=False)
    log_in(client, variant)
    assert who(client).username == name


def test_a_name_pasted_with_invisible_characters_still_logs_in(client, player):
    log_in(client, "\ufeffAda\u200b\r\n")
    assert who(client) == player


@pytest.mark.parametrize(
    "name",
    [
        *("李", "さくら", "Даша", "محمد", "שרה", "प्रिया", "Nguyễn Ánh", "x" * 30, "2048"),
        *("Guesthouse", "Talbot", "Robot 7", "admin", "🦊", "\u2764\ufe0f Ada", "👩\u200d🚀"),
        "می\u200cشم",
        "ශ්\u200dරී",
        *("\U0001fa77", "\U0001fae9", "\u25b6\ufe0f", "\u2122\ufe0f", "\u203c\ufe0f", "🈚"),
        *("#\ufe0f\u20e3", "🇩🇪", "👩🏽\u200d🚀", "🙂\u200d\u2194\ufe0f", "葛\U000e0100"),
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
        *("Zoe\u2605\ufe0f", "\u2661\ufe0e Mia"),
        *("@sam", "p@ul", "Mr. T @ home", "D@rk.Lord", "Tom @ St.Pauli"),
    ],
)
def test_any_script_is_welcome(client, name):
    sign_up(client, name)
    assert who(client).username == name


@pytest.mark.parametrize(
    "name",
    [
        *("A\u200bda", "A\u200dda", "Ada\ufe0f", "\u202eadA", "A\u2066da", "A\u00adda", "\u3164"),
        *("\u2800", "A\nda", "A\tda", "A\x1bda", "A\0da", "A\u2028da", "...", "A" + "\u0301" * 9),
        *("Guest", "Guest 12", "guest_12", "GUEST #12", "Gu\u0435st 12", "Guést 12"),
        *("Hard bot", "Bot (easy)", "Medium \u0412\u043et", "Deleted player", "[deleted]"),
        *("🏴\U000e0067", "Ada\U000e0067\U000e007f", "🦊\u200d", "\ue000", "1\ufe0f"),
        *("x" * 31, "x" * 151, "." * 31, "\ufdfa\ufdfa"),
    ],
)
def test_a_name_that_hides_or_poses_is_refused(client, name):
    errors = sign_up(client, name).context["form"].errors
    assert (list(errors), len(errors["username"])) == (["username"], 1)
    with pytest.raises(CommandError):
        call_command("createsuperuser", username=name, email="", interactive=False)
    assert not Player.objects.exists()


def test_every_emoji_is_a_name_and_is_stored_as_typed():
    everything = "".join(map(chr, range(0xA0, 0x20000)))
    emoji = regex.findall(r"(?=\p{Emoji})\p{Extended_Pictographic}", everything)
    assert len(emoji) > 1300
    for each in emoji:
        name = each if regex.match(r"\p{Emoji_Presentation}", each) else each + "\ufe0f"
        assert clean_name(name) == name


def test_an_accent_typed_for_an_apostrophe_is_stored_as_one(client):
    sign_up(client, "O\u00b4Brien")
    assert who(client).username == "O'Brien"


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [
        *("zoe@example.org", " Zoe@Example.ORG ", "Zoe <zoe@example.org>", "zoe @example.org"),
        *("Zoe@Example.Org", "Zoe@Mail.Example.Com"),
        *("zoe\uff20example。org", "jan@müller.example", "zoe.with.a.long.name@mail.example.org"),
    ],
)
def test_an_email_address_is_refused_as_a_name_with_the_reason(admin_client, player, name):
    reason = "looks like an email address"
    assert reason in sign_up(Client(), name).text
    for page in ("add", f"{player.pk}/change"):
        reply = admin_client.post(f"/admin/accounts/player/{page}/", {"username": name})
        assert reason in reply.text
    with pytest.raises(CommandError, match=reason):
        call_command("createsuperuser", username=name, email="", interactive=False)


def test_the_admin_and_commands_keep_an_emoji_whole(admin_client, player):
    form = {"username": "Ada\u2122\ufe0f", "is_active": "on"}
    admin_client.post(f"/admin/accounts/player/{player.pk}/change/", form)
    call_command("createsuperuser", username="\u2139\ufe0f", email="", interactive=False)
    assert Player.objects.filter(username__in=[form["username"], "\u2139\ufe0f"]).count() == 2


def test_changepassword_takes_a_name_as_it_is_typed(player, monkeypatch):
    monkeypatch.setattr("getpass.getpass", lambda prompt: "a newer phrase")
    call_command("changepassword", " ADA")
    assert Player.objects.get().check_password("a newer phrase")
    with pytest.raises(CommandError, match="No account is called 'Eve'"):
        call_command("changepassword", "Eve")


def test_saving_only_the_name_keeps_it_findable(player):
    player.username = "Grace"
    player.save(update_fields=["username"])
    assert Player.objects.get_by_natural_key("GRACE") == player
