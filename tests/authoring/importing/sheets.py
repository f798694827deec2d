"""A small decision table, and short ways to read one and to run the pack that it gives."""

from rulebound.authoring.importing import layout
from rulebound.authoring.importing.decisions.coverage import Coverage
from rulebound.authoring.importing.decisions.findings import described, findings
from rulebound.authoring.importing.decisions.reading import is_decision_table, read_decisions
from rulebound.authoring.importing.decisions.updating import new_table
from rulebound.authoring.importing.sources import chosen_columns
from rulebound.core.engine.loop import Engine
from rulebound.files.decoding import Upload
from rulebound.host.packs import load_pack

SHEET = """\
Category,Amount,Decision,Notes
hotel,<= 180,approve,Per night
hotel,> 180,review,
meal,< 60,approve,
,,reject,
"""


def upload(text):
    return text if isinstance(text, Upload) else Upload("t.csv", text.encode())


def table(text, *columns):
    assert is_decision_table(upload(text), chosen_columns(columns), None)
    return read_decisions(upload(text), chosen_columns(columns)).table


def conditions(read):
    return [described(rule.tests, read.inputs) for rule in read.rules]


def column(*cells):
    return "X,Decision\n" + "".join('"{}",a\n'.format(cell.replace('"', '""')) for cell in cells)


def reported(text):
    return "\n".join(problem.message for problem in findings(Coverage(table(text))))


def decide(files, **given):
    return Engine(load_pack(files)).execute(given).result["run"]


def files_for(text):
    rest = {"pack.yaml": layout.starter_files("sheet")["pack.yaml"]}
    return rest | new_table(read_decisions(upload(text), {})).files
