"""The phones that tests hold. Most are wiped and lent again, since a first load costs twice a later one."""

from collections import defaultdict
from unittest.mock import Mock

from tests.support.proofreading import proofreader

SCREEN = {"width": 390, "height": 844}
USUAL = {
    "viewport": SCREEN,
    "has_touch": True,
    "is_mobile": True,
    "service_workers": "block",
    # Or each tap would wait for a sheet to rise.
    "reduced_motion": "reduce",
}
# Chromium logs these itself for a refusal or a lost connection, which the pages are there to handle.
HANDLED = (*(f"status of {status}" for status in (401, 403, 409, 412, 422, 503)), "net::ERR_")


class Phone:
    def __init__(self, page, url, locale, is_usual):
        self.page, self.locale, self._url, self._is_usual = page, locale, url, is_usual
        # What these do cannot be wiped.
        lasting = {
            page: ("on", "add_init_script"),
            page.context: ("on", "add_init_script", "route", "grant_permissions"),
            page.clock: ("install", "set_fixed_time", "set_system_time"),
        }
        self._spies = [_spy(part, name) for part, names in lasting.items() for name in names]

    @property
    def can_be_wiped(self):
        is_altered = any(spy.called for spy in self._spies)
        return self._is_usual and not is_altered and self.page.context.pages == [self.page]

    def wipe(self):
        """Of all but the app's files."""
        page, context = self.page, self.page.context
        page.unroute_all(behavior="ignoreErrors")
        page.set_viewport_size(SCREEN)
        page.emulate_media(media="null")
        context.set_offline(False)
        context.clear_cookies()
        browser = context.new_cdp_session(page)
        browser.send("Storage.clearDataForOrigin", {"origin": self._url, "storageTypes": "all"})
        browser.send("Page.resetNavigationHistory")
        browser.detach()


def _spy(part, name):
    spy = Mock(wraps=getattr(part, name))
    setattr(part, name, spy)
    return spy


class Phones:
    def __init__(self, chromium, url):
        self._chromium, self._url = chromium, url
        self._spare, self._lent, self._errors = defaultdict(list), [], []

    def lend(self, locale="en-GB", **unusual):
        """A page with nothing stored on it. An unusual one has never been used, and will not be again."""
        if self._spare[locale] and not unusual:
            (phone := self._spare[locale].pop()).wipe()
        else:
            phone = Phone(self._new_page(locale, **unusual), self._url, locale, is_usual=not unusual)
        self._lent.append(phone)
        return phone.page

    def collect(self):
        """Takes every phone back, and gives the errors that they met."""
        while self._lent:
            if (phone := self._lent.pop()).can_be_wiped:
                phone.page.goto("about:blank")
                self._spare[phone.locale].append(phone)
            else:
                phone.page.context.close()
        errors, self._errors = self._errors, []
        return errors

    def _new_page(self, locale, written=(), **options):
        context = self._chromium.new_context(**USUAL | {"locale": locale, "base_url": self._url} | options)
        context.add_init_script(proofreader(locale, written))
        context.on("console", self._note)
        context.on("weberror", lambda error: self._errors.append(error.error.stack))
        return context.new_page()

    def _note(self, message):
        # Any other 404 is a wrong address.
        is_removed = (
            "status of 404" in message.text and "/games/" in message.location["url"].partition("/api/")[2]
        )
        if message.type == "error" and not is_removed and not any(text in message.text for text in HANDLED):
            self._errors.append(f"{message.text} ({message.location['url']})")
