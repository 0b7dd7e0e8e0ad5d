"""All that needs the library `ecdsa`: signatures, and locks that come off in any order."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from hashlib import sha256
from itertools import chain, count, repeat

try:
    from ecdsa import BadSignatureError, MalformedPointError, SECP256k1, SigningKey, VerifyingKey
    from ecdsa.ellipticcurve import PointJacobi
    from ecdsa.numbertheory import jacobi
    from ecdsa.util import sigencode_string_canonize
except ModuleNotFoundError as error:
    raise ModuleNotFoundError('A sealed game needs ecdsa: pip install ".[sealed]"') from error

from gloaming.sealed.hashes import digest, number

ORDER: int = SECP256k1.order
_EVEN = b"\x02"  # A point and its mirror image are alike under every lock, so x alone is sent.


def scalar(*parts: bytes | str) -> int:
    return number(*parts) % (ORDER - 1) + 1


@lru_cache(16)
def _signer(secret: bytes) -> SigningKey:
    return SigningKey.from_secret_exponent(scalar("key", secret), SECP256k1, sha256)


def public_key(secret: bytes) -> bytes:
    return bytes(_signer(secret).verifying_key.to_string("compressed"))


def sign(secret: bytes, message: bytes) -> bytes:
    return bytes(
        _signer(secret).sign_digest_deterministic(message, sha256, sigencode_string_canonize)
    )


@lru_cache(16)
def _verifiers(key: bytes) -> Iterator[VerifyingKey]:
    """A table halves each check and costs three, so only a key that keeps coming gets one."""
    point = PointJacobi.from_bytes(SECP256k1.curve, key, order=ORDER)
    plain, quick = (VerifyingKey.from_public_point(point, SECP256k1) for _each in range(2))
    quick.precompute(lazy=True)
    return chain(repeat(plain, 2), repeat(quick))


@lru_cache(256)
def is_signed(key: bytes, message: bytes, signature: bytes) -> bool:
    if int.from_bytes(signature[32:]) > ORDER // 2:  # Anyone can make that from a true one.
        return False
    try:
        return bool(next(_verifiers(key)).verify_digest(signature, message))
    except (BadSignatureError, MalformedPointError):
        return False


@cache
def plain_point(place: int) -> bytes:
    """Hashed, so that nobody knows a lock that turns one into another."""
    return next(filter(_is_on_the_curve, (digest("deck", place, tries) for tries in count())))


def _is_on_the_curve(x: bytes) -> bool:
    """Whether x³ + 7 is a square, which is quicker to tell than its root is to find."""
    return bool(jacobi(int.from_bytes(x) ** 3 + 7, SECP256k1.curve.p()) == 1)


def _point(x: bytes) -> PointJacobi | None:
    with suppress(MalformedPointError):
        return PointJacobi.from_bytes(SECP256k1.curve, _EVEN + x, order=ORDER)
    return None


@lru_cache(256)
def locked(x: bytes, lock: int) -> bytes:
    """What is no point stays as it is, and is found out when it is read."""
    point = _point(x)
    return int((point * lock).x()).to_bytes(32) if point else x


def unlocked(x: bytes, lock: int) -> bytes:
    return locked(x, pow(lock, -1, ORDER))
