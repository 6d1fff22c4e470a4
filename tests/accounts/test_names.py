import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from accounts.models import NAME_TAKEN, Player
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
        *("x" * 31, "x" * 151, "." * 31, "\ufdfa\ufdfa"),
    ],
)
def test_a_name_that_hides_or_poses_is_refused(client, name):
    errors = sign_up(client, name).context["form"].errors
    assert (list(errors), len(errors["username"])) == (["username"], 1)
    with pytest.raises(CommandError):
        call_command("createsuperuser", username=name, email="", interactive=False)
    assert not Player.objects.exists()


def test_saving_only_the_name_keeps_it_findable(player):
    player.username = "Grace"
    player.save(update_fields=["username"])
    assert Player.objects.get_by_natural_key("GRACE") == player
