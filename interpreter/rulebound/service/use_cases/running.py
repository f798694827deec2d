"""Running a pack: the one way by which an input is answered, logged and queued."""

from typing import Any

from rulebound.knowledge.model import is_knowledge
from rulebound.service.pack_runner import Ran
from rulebound.service.service import Service


def run(service: Service, pack: str, given: Any) -> Ran:
    """Runs an input and logs it. What it adds to the queue is committed before this returns."""
    deployment = service.deployment(pack)
    runner = deployment.runner
    if runner.can_write(given):
        ran = runner.write(given, notify=service.has_webhook)
    else:
        ran = runner.ask(given, deployment.memory) if is_knowledge(runner.pack) else runner.decide(given)
        if ran.entry.reviews:
            ran.queued = service.writer.commit(ran.entry)
        elif not service.writer.log(ran.entry):
            service.metrics.count_dropped_run()
    service.metrics.count_run(runner.pack, ran.result)
    return ran
