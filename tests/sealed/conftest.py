import pytest

from tests.sealed.native import native_curve
from tests.sealed.tables import seeded


@pytest.fixture(autouse=True)
def quick_and_repeatable():
    with native_curve(), seeded(0):
        yield
