"""How a pack reads pasted logs: `python -m tests.benchmarks.logs PACK QUESTIONS.csv [--show]`.

The logs are in tests/fixtures/logs.yaml. A message is right if it gets the intent that its telling part gets alone.
"""

import argparse
import csv
from itertools import cycle
from pathlib import Path

import rulebound
from rulebound.host.packs import load_pack, read_folder
from rulebound.knowledge.model import knowledge_of
from tests.pasted_logs import SYMPTOMS, printed_logs

CHATTER = "refund notify_url 退款回调 out_trade_no"
NOISE = "metrics exporter unreachable, will retry"


def covered_errors(pack, decide):
    """The codes of the pack's facts that are answered when they are sent alone."""
    codes = {code for fact in knowledge_of(pack).graph.nodes.values() for code in fact.codes}
    return [code for code in sorted(codes) if decide(code)["control"]["decision"] == "answer"]


def error_messages(group, errors):
    """Each error in each shape, beside words that say only that something broke."""
    symptoms = cycle(SYMPTOMS)
    for error in errors:
        for shape, log in printed_logs(group, CHATTER, error).items():
            yield shape, error, next(symptoms).format(log=log)


def question_messages(group, questions):
    """Each question before or after a log of something else."""
    layouts = cycle(["{question}\n{log}", "{question}\n{log}", "{log}\n{question}"])
    for question in questions:
        for shape, log in printed_logs(group, CHATTER, NOISE).items():
            yield shape, question, next(layouts).format(question=question, log=log)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pack")
    parser.add_argument("questions", type=argparse.FileType(encoding="utf-8"))
    parser.add_argument("--show", action="store_true", help="print the misses in the tuning shapes")
    parser.add_argument("--every", type=int, default=1, help="take one error in so many")
    arguments = parser.parse_args()
    agent = rulebound.load(arguments.pack)

    def decide(text):
        return agent.run({"query": text}).to_dict()["run"]

    errors = covered_errors(load_pack(read_folder(Path(arguments.pack))), decide)[:: arguments.every]
    questions = [row["text"] for row in csv.DictReader(arguments.questions)]
    questions = [text for text in questions if decide(text)["control"]["decision"] == "answer"]
    questions = questions[:: max(len(questions) // len(errors), 1)]
    alone = {text: decide(text)["classification"]["intent"] for text in errors + questions}
    for group in ("tuning", "unseen"):
        kinds = {"error": error_messages(group, errors), "question": question_messages(group, questions)}
        for kind, messages in kinds.items():
            total = right = answered = 0
            for shape, telling, message in messages:
                run = decide(message)
                is_right = run["classification"]["intent"] == alone[telling] and not run["control"]["blocked"]
                total += 1
                right += is_right
                answered += is_right and run["control"]["decision"] == "answer"
                if arguments.show and group == "tuning" and not is_right:
                    print(f"miss\t{kind}\t{shape}\t{telling}\t{message[:20]!r}\t{run['control']['reason']}")
            print(f"{group} shapes, the {kind} decides: {right} of {total} on its intent, {answered} answered")


if __name__ == "__main__":
    main()
