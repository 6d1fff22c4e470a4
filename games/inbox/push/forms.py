from cryptography.hazmat.primitives.asymmetric import ec
from django import forms
from django.utils.http import urlsafe_base64_decode
from django.utils.translation import gettext_lazy as _

from games.inbox.push.services import service_of

UNKNOWN_SERVICE = _("This browser uses a push service that the site doesn’t know.")
BAD_KEYS = _("This browser sent keys that the site can’t use.")

_PUBLIC_KEY_BYTES = 65
_AUTH_SECRET_BYTES = 16


class SubscriptionForm(forms.Form):
    """What a browser's `PushSubscription` holds. RFC 8291 gives the form of its keys."""

    endpoint = forms.CharField(max_length=2000, strip=False)
    p256dh = forms.RegexField(r"\A[A-Za-z0-9_-]+={0,2}\Z", max_length=100)
    auth = forms.RegexField(r"\A[A-Za-z0-9_-]+={0,2}\Z", max_length=30)

    def clean_endpoint(self) -> str:
        endpoint: str = self.cleaned_data["endpoint"]
        if service_of(endpoint) is None:
            raise forms.ValidationError(UNKNOWN_SERVICE)
        return endpoint

    def clean_p256dh(self) -> str:
        try:
            point = self._decoded("p256dh", _PUBLIC_KEY_BYTES)
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        except ValueError:
            raise forms.ValidationError(BAD_KEYS) from None
        return str(self.cleaned_data["p256dh"])

    def clean_auth(self) -> str:
        self._decoded("auth", _AUTH_SECRET_BYTES)
        return str(self.cleaned_data["auth"])

    def _decoded(self, field: str, length: int) -> bytes:
        try:
            decoded = urlsafe_base64_decode(self.cleaned_data[field])
        except ValueError:
            decoded = b""
        if len(decoded) != length:
            raise forms.ValidationError(BAD_KEYS)
        return decoded
