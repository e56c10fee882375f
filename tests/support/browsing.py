"""One person's browser, watched for errors."""

from axe_playwright_python.sync_playwright import Axe

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
PHONE_SIZES = [(360, 640), (360, 740), (375, 667), (390, 844)]
# Sifted in the page, since handing over axe's whole report takes longer than making it.
SERIOUS_FINDINGS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter(({impact}) => impact === "serious" || impact === "critical")
    .flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html}`))"""


class Visitor:
    def __init__(self, context):
        context.set_default_timeout(15_000)
        self.page = context.new_page()
        self._seen, self._forgiven = [], []
        self.page.on("pageerror", lambda error: self._seen.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self._seen.append(line.text))

    @property
    def errors(self):
        return [error for error in self._seen if not any(each in error for each in self._forgiven)]

    def forgive(self, expected):
        """Chromium logs every failed request, also one that a test brings about, and maybe late."""
        self._forgiven.append(expected)

    def go_offline(self):
        """It may catch the service worker on its way."""
        self.forgive("net::ERR_")
        self.forgive("when fetching the script")
        self.page.context.set_offline(True)

    def flaws(self):
        """Serious accessibility findings on the page as it stands, and sideways scrolling."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(Axe().axe_script)
        found = self.page.evaluate(SERIOUS_FINDINGS)
        if (
            self.page.evaluate("document.documentElement.scrollWidth")
            > self.page.viewport_size["width"]
        ):
            found.append("the page is wider than the screen")
        return found
