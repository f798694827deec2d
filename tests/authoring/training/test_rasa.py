import pytest

from rulebound.authoring.training.rasa import read_rasa
from rulebound.diagnostics import InputError

NLU = """\
version: "3.1"
nlu:
- intent: balance
  examples: |
    - what is in my [savings](account) account
    - check my [credit card](account:credit)
    - show [cheque]{"entity": "account", "value": "current"} and [two][{"entity": "n"}, {"entity": "m"}]
    - see [the page](https://example.org) or items[0]
    forgot the dash
- intent: 1.10
  examples:
  - text: |
      a new version
    metadata: {sentiment: neutral}
  - text: 010
- intent: out_of_scope
  examples: |
    - order a pizza
- intent: faq/hours
  examples: |
    - when are you open
- synonym: credit
  examples: |
    - credit account
- regex: account_number
  examples: |
    - \\d{10}
- lookup: banks
  examples: |
    - First Bank
responses:
  utter_faq/hours:
  - text: From nine to five.
  utter_greet:
  - text: Hello
forms: {}
"""


@pytest.fixture
def file(tmp_path):
    (tmp_path / "nlu.yml").write_text(NLU)
    return read_rasa(tmp_path / "nlu.yml")


def test_examples_lose_their_markup_and_keep_their_labels_and_lines(file):
    assert [(row.line, row.text, row.intent, row.answer) for row in file.rows] == [
        (5, "what is in my savings account", "balance", ""),
        (6, "check my credit card", "balance", ""),
        (7, "show cheque and two", "balance", ""),
        (8, "see [the page](https://example.org) or items[0]", "balance", ""),
        (13, "a new version", "1.10", ""),
        (15, "010", "1.10", ""),
        (18, "order a pizza", "oos", ""),
        (21, "when are you open", "faq/hours", "From nine to five."),
    ]


def test_synonyms_come_from_lists_and_from_markup(file):
    pairs = [(synonym.token, synonym.term) for synonym in file.synonyms]
    assert pairs == [("credit", "credit card"), ("current", "cheque"), ("credit", "credit account")]


def test_all_that_is_skipped_is_named(file):
    names = [problem.message.split("`")[1] for problem in file.problems]
    assert names == ["forgot the dash", "account_number", "banks", "forms", "utter_greet"]


@pytest.mark.parametrize("text", ["", "intents: [a]", "nlu: []", "nlu: [3]", "nlu: ["])
def test_other_yaml_is_refused(tmp_path, text):
    (tmp_path / "nlu.yml").write_text(text)
    with pytest.raises(InputError, match=r"nlu\.yml"):
        read_rasa(tmp_path / "nlu.yml")


def answers(tmp_path, domain, rules=""):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "nlu.yml").write_text("nlu:\n- intent: fee\n  examples: |\n    - what is the fee\n")
    (tmp_path / "data" / "rules.yml").write_text(rules)
    (tmp_path / "domain.yml").write_text(f"responses:\n  {domain}\n")
    (tmp_path / "credentials.yml").write_text("not: [read")
    file = read_rasa(tmp_path)
    return file.rows[0].answer, " ".join(map(str, file.problems))


@pytest.mark.parametrize(
    ("variants", "answer", "warning"),
    [
        ("[{text: Five.}]", "Five.", ""),
        ("[{text: Free., condition: [{type: slot, name: tier, value: gold}]}, {text: Five.}]", "Five.", "`condition`"),
        ("[{text: Free., channel: slack}]", "", "domain.yml:2: skipped the response `utter_fee`"),
        ("[{text: 'Five, {name}.'}]", "", "`{name}`"),
        ("[{text: 'Five, {name}.'}, {text: Five.}]", "Five.", "all but one text"),
    ],
)
def test_an_answer_is_a_text_that_holds_for_everyone(tmp_path, variants, answer, warning):
    found, warnings = answers(tmp_path, f"utter_fee: {variants}")
    assert found == answer
    assert warning in warnings and bool(warning) == bool(warnings)


@pytest.mark.parametrize(
    ("rules", "answer"),
    [
        ("rules: [{steps: [{intent: fee}, {action: utter_a}, {action: utter_fee}]}]", "A.\n\nFive."),
        ("stories: [{steps: [{intent: fee}, {action: utter_a}, {intent: fee}, {action: utter_fee}]}]", ""),
        ("rules: [{condition: [{active_loop: form}], steps: [{intent: fee}, {action: utter_a}]}]", ""),
        ("rules: [{steps: [{intent: fee}, {action: action_look_up}, {action: utter_a}]}]", ""),
    ],
)
def test_rules_and_stories_give_an_answer_only_where_they_agree(tmp_path, rules, answer):
    assert answers(tmp_path, "{utter_a: [{text: A.}], utter_fee: [{text: Five.}]}", rules)[0] == answer
