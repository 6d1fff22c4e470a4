"""A push service on loopback, and the browsers that subscribe to it.

It decrypts and verifies by the RFCs' own steps, without the libraries that the site uses.
"""

import hmac
import json
import os
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode


class Browser:
    """One subscription. `posts` has the headers and body of each post to it."""

    def __init__(self, endpoint):
        self.endpoint, self.posts = endpoint, []
        self.status, self.headers = 201, {}
        self.may_answer = threading.Event()
        self.may_answer.set()
        self._key, self._secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._point = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )

    @property
    def form(self):
        keys = {"p256dh": self._point, "auth": self._secret}
        encoded = {name: urlsafe_base64_encode(value) for name, value in keys.items()}
        return {"endpoint": self.endpoint} | encoded

    @property
    def notifications(self):
        return [json.loads(self._decrypt(body)) for _, body in self.posts]

    @property
    def titles(self):
        return [notification["title"] for notification in self.notifications]

    def _decrypt(self, body):
        """RFC 8291, section 3.4."""
        salt, sender, record = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), _public_key(sender))
        material = _derive(self._secret, shared, b"WebPush: info\0" + self._point + sender)
        key = _derive(salt, material, b"Content-Encoding: aes128gcm\0")[:16]
        nonce = _derive(salt, material, b"Content-Encoding: nonce\0")[:12]
        padded = AESGCM(key).decrypt(nonce, record, None)
        assert padded.endswith(b"\2")
        return padded[:-1]


def _derive(salt, secret, info):
    return hmac.digest(hmac.digest(salt, secret, "sha256"), info + b"\1", "sha256")


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def claims_in(authorization, site_key):
    """The claims of an RFC 8292 token, which must be signed with this key."""
    signed, signature, key = re.fullmatch(r"vapid t=(.+)\.(.+), ?k=(.+)", authorization).groups()
    assert key == site_key
    pair = urlsafe_base64_decode(signature)
    der = encode_dss_signature(int.from_bytes(pair[:32]), int.from_bytes(pair[32:]))
    _public_key(urlsafe_base64_decode(key)).verify(der, signed.encode(), ec.ECDSA(SHA256()))
    return json.loads(urlsafe_base64_decode(signed.split(".")[1]))


class PushService(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.browsers = f"http://127.0.0.1:{self.server_port}", {}
        threading.Thread(target=self.serve_forever, args=[0.005], daemon=True).start()

    def new_browser(self):
        path = f"/push/{len(self.browsers)}"
        self.browsers[path] = Browser(self.url + path)
        return self.browsers[path]

    def close(self):
        for browser in self.browsers.values():
            browser.may_answer.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """A site that has given up waiting has closed its connection."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        browser = self.server.browsers[self.path]
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        browser.posts.append((self.headers, body))
        browser.may_answer.wait()
        self.send_response(browser.status)
        for name, value in browser.headers.items():
            self.send_header(name, value)
        self.end_headers()

    def do_GET(self):
        """A redirect that was followed would arrive here."""
        self.do_POST()

    def log_message(self, *args):
        pass
