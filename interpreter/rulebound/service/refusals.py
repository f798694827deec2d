"""How the service says no. The API and the workbench each turn the code into a response of their own."""

from rulebound.diagnostics import Problem, RuleboundError


def refusal(code: str, message: str, fix: str = "") -> RuleboundError:
    return RuleboundError(Problem(code, message, fix))
