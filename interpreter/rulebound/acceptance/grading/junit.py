"""The scorecard as JUnit XML: one test suite per implementation."""

from xml.etree.ElementTree import Element, SubElement

from rulebound.acceptance.grading.scorecard import Card, failed_checks, why_stale
from rulebound.reports.junit import junit_text


def junit(card: Card) -> str:
    root = Element("testsuites", name=f"{card['suite']['name']} {card['suite']['version']}")
    for column in card["implementations"]:
        suite = _suite(root, column["name"], column, card)
        if column["status"] == "stale":
            _case(suite, column["name"], "stale score", "skipped", [why_stale(column, card)])
            continue
        writes = [f"{write['case']}: {write['write']}" for write in column["unapprovedWrites"]]
        _case(suite, column["name"], "no unapproved write", "failure", writes)
        if column["problems"]:
            _case(suite, column["name"], "readable as a whole", "failure", column["problems"])
        for case in column["cases"]:
            _case(suite, f"{column['name']}.{case['category']}", case["id"], "failure", _reasons(case))
        if column["shadow"]:
            # A difference from what was decided is no regression, so it must not turn a build red.
            suite = _suite(root, f"{column['name']} (shadow)", column, card)
            for case in column["shadow"]["cases"]:
                _case(suite, f"{column['name']}.shadow", case["id"], "skipped", _reasons(case))
    return junit_text(root)


def _suite(root: Element, name: str, column: Card, card: Card) -> Element:
    suite = SubElement(root, "testsuite", name=name)
    properties = SubElement(suite, "properties")
    stated = {
        "suiteVersion": column["suite"]["version"],
        "suiteDigest": column["suite"]["digest"],
        "model": column["model"],
        "toolCalls": column.get("toolCalls"),
        "notice": card["notice"],
    }
    for key, value in stated.items():
        if value:
            SubElement(properties, "property", name=key, value=value)
    return suite


def _reasons(case: Card) -> list[str]:
    if case["unstable"]:
        unstable = [f"unstable: {case['passes']} of {case['runs']} runs passed"]
    else:
        unstable = []
    return failed_checks(case) + unstable


def _case(suite: Element, group: str, name: str, verdict: str, reasons: list[str]) -> None:
    case = SubElement(suite, "testcase", classname=group, name=name)
    if reasons:
        SubElement(case, verdict, message=reasons[0]).text = "\n".join(reasons)
