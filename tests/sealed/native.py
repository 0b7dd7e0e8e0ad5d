"""The curve from libsecp256k1: the same bytes as `ecdsa` gives, in a thirtieth of the time."""

from contextlib import suppress
from functools import lru_cache
from unittest import mock

from coincurve import PrivateKey, PublicKey
from ecdsa.util import sigdecode_string, sigencode_der

from gloaming.sealed import curve


@lru_cache(16)
def _signer(secret):
    return PrivateKey.from_int(curve.scalar("key", secret))


def public_key(secret):
    return _signer(secret).public_key.format()


def sign(secret, message):
    return _signer(secret).sign_recoverable(message, hasher=None)[:64]


@lru_cache(256)
def is_signed(key, message, signature):
    der = sigencode_der(*sigdecode_string(signature, curve.ORDER), curve.ORDER)
    with suppress(ValueError):
        return PublicKey(key).verify(der, message, hasher=None)
    return False


def locked(x, lock):
    with suppress(ValueError):
        return PublicKey(b"\x02" + x).multiply(lock.to_bytes(32)).format()[1:]
    return x


def native_curve():
    parts = public_key, sign, is_signed, locked
    return mock.patch.multiple(curve, **{part.__name__: part for part in parts})
