"""Fills in a page's form and sends it, as a browser would."""

import html
import re
from html.parser import HTMLParser


class Form(HTMLParser):
    """The first form of the page whose action ends in `action`, with each field's values."""

    def __init__(self, reader, page, action):
        super().__init__()
        self.reader, self.action, self.fields = reader, action, {}
        self._textarea = None
        markup = re.search(f'(?s)<form[^>]* action="[^"]*{action}".*?</form>', reader.get(page).text)[0]
        self.feed(re.sub("(?s)<template.*?</template>", "", markup))

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "textarea":
            self._textarea = self.fields.setdefault(attrs["name"], [])
            self._textarea.append("")
        elif tag == "input" and (attrs.get("type") != "checkbox" or "checked" in attrs):
            unset = "on" if attrs.get("type") == "checkbox" else ""
            self.fields.setdefault(attrs["name"], []).append(attrs.get("value", unset))

    def handle_data(self, data):
        if self._textarea is not None:
            self._textarea[-1] = data.removeprefix("\n")

    def handle_endtag(self, tag):
        self._textarea = None

    def correct(self, name, old, new):
        place = next(place for place, text in enumerate(self.fields[name]) if old in text)
        self.fields[name][place] = self.fields[name][place].replace(old, new, 1)
        return self

    def send(self, typed=None, to=None):
        return self.reader.post(to or self.action, **self.fields | (typed or {}))


def words(response):
    return " ".join(html.unescape(re.sub("<[^>]*>", "", response.text)).split())
