import pytest

from rulebound.authoring.lint.checking import check_pack
from rulebound.authoring.lint.lost_text import check_lost_text
from rulebound.core.documents.document import parse_yaml
from tests.packs import TINY, edited


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("label: Desk #2 is open", [1]),
        ("text: Press # to go on", [1]),
        ("messages:\n  handoff: Press # for a person", [2]),
        ("examples:\n  - where is order #12", [2]),
        ("examples:\n  - one\n    - two\n  - three", [3]),
        ("examples:\r\n  - 续借\r\n   - 延期\r\n", [3]),
        ("text: 'Desk #2 is open'", []),
        ("text: We are open.  # Checked in May", []),
        ("label: Hours # a comment", []),
        ("step: 1 #a comment", []),
        ("text: C# is taught", []),
        ("examples:\n  - one that\n    goes on - and on", []),
        ("text: |\n  Bring\n  - a card #1", []),
        ("", []),
    ],
)
def test_text_that_yaml_drops_or_joins_is_reported_on_its_line(text, lines):
    assert [problem.line for problem in check_lost_text(parse_yaml(text, "a.yaml"))] == lines


def test_check_warns_of_it():
    [problem] = check_pack(edited(TINY, "messages.yaml", "handoff: A person will help.", "handoff: Go to desk #2."))
    assert (problem.code, problem.severity) == ("lost_text", "warning")
