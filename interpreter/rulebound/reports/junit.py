"""JUnit XML, as CI servers read it."""

import re
from xml.etree.ElementTree import Element, indent, tostring

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_COUNTED = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def junit_text(root: Element) -> str:
    """A `testsuites` element as a file, with its counts and those of its suites filled in."""
    for element in (root, *root):
        for count, tag in _COUNTED.items():
            element.set(count, str(len(element.findall(f".//{tag}"))))
    indent(root)
    text = tostring(root, encoding="unicode")
    return '<?xml version="1.0" encoding="utf-8"?>\n' + _NOT_XML.sub("\ufffd", text) + "\n"
