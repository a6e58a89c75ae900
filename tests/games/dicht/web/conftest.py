from tests.web.conftest import browser, party

__all__ = ["browser", "party"]
