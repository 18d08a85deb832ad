"""The phones that tests hold. Most are wiped and lent again, since a first load costs four later ones."""

from tests.support.proofreading import proofreader

SCREEN = {"width": 390, "height": 844}
PHONE = {"viewport": SCREEN, "has_touch": True, "is_mobile": True}
# Chromium logs these itself for a refusal or a lost connection, which the pages are there to handle.
HANDLED = (*(f"status of {status}" for status in (401, 403, 409, 412, 422, 503)), "net::ERR_")


class Phones:
    def __init__(self, chromium, url):
        self._chromium, self._url = chromium, url
        self._spare, self._lent, self._made, self._errors = [], [], [], []

    def make(self, written=(), **options):
        """A phone that has never been used, and will not be again."""
        options = PHONE | {"locale": "en-GB", "service_workers": "block", "base_url": self._url} | options
        self._made.append(context := self._chromium.new_context(**options))
        context.add_init_script(proofreader(options["locale"], written))
        context.on("console", self._note)
        context.on("weberror", lambda error: self._errors.append(error.error.stack))
        return context.new_page()

    def lend(self):
        """An English phone, with nothing stored on it but perhaps the app's files."""
        page = self._wiped(self._spare.pop()) if self._spare else self.make()
        self._lent.append(page)
        return page

    def collect(self):
        """Takes every phone back, and gives the errors that they met."""
        kept = [page for page in self._lent if page.context.pages == [page]]
        for context in set(self._made) - {page.context for page in kept}:
            context.close()
        for page in kept:
            page.goto("about:blank")
            page.unroute_all(behavior="ignoreErrors")
        self._spare += kept
        errors, self._lent, self._made, self._errors = self._errors, [], [], []
        return errors

    def _wiped(self, page):
        self._made.append(context := page.context)
        context.set_offline(False)
        context.clear_cookies()
        page.set_viewport_size(SCREEN)
        page.emulate_media(media="null")
        browser = context.new_cdp_session(page)
        browser.send("Storage.clearDataForOrigin", {"origin": self._url, "storageTypes": "all"})
        browser.send("Page.resetNavigationHistory")
        browser.detach()
        return page

    def _note(self, message):
        # Any other 404 is a wrong address.
        is_removed = (
            "status of 404" in message.text and "/games/" in message.location["url"].partition("/api/")[2]
        )
        if message.type == "error" and not is_removed and not any(text in message.text for text in HANDLED):
            self._errors.append(f"{message.text} ({message.location['url']})")
