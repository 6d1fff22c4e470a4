"""Which replies are compressed with Brotli."""

import brotli
import pytest

pytestmark = pytest.mark.django_db


def test_only_a_first_visit_gets_brotli(client):
    first, second = (client.get("/daily/", headers={"Accept-Encoding": "gzip, br"}) for _ in "12")
    assert (first["Content-Encoding"], second["Content-Encoding"]) == ("br", "gzip")
    assert b'id="board"' in brotli.decompress(first.content)
    assert int(first["Content-Length"]) == len(first.content)
    assert "Accept-Encoding" in first["Vary"]


@pytest.mark.parametrize("accepted", ["gzip", "gzip, br;q=0"])
def test_a_browser_that_doesnt_take_brotli_gets_gzip(client, accepted):
    response = client.get("/classic/", headers={"Accept-Encoding": accepted})
    assert response["Content-Encoding"] == "gzip"
