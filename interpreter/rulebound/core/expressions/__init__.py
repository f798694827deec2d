"""The condition language: JMESPath with exact decimals, checked against types and compiled into closures."""

from rulebound.core.expressions.compiled import (
    Expression,
    Template,
    compile_condition,
    compile_expression,
    compile_template,
)
from rulebound.core.expressions.errors import EvaluationError, ExpressionError
from rulebound.core.expressions.scope import Scope
from rulebound.core.expressions.types import (
    ANY,
    BOOLEAN,
    NULL,
    NUMBER,
    STRING,
    Type,
    array_of,
    field_type,
    item_type,
    map_of,
    object_of,
    type_of,
    union,
)

__all__ = [
    "ANY",
    "BOOLEAN",
    "NULL",
    "NUMBER",
    "STRING",
    "EvaluationError",
    "Expression",
    "ExpressionError",
    "Scope",
    "Template",
    "Type",
    "array_of",
    "compile_condition",
    "compile_expression",
    "compile_template",
    "field_type",
    "item_type",
    "map_of",
    "object_of",
    "type_of",
    "union",
]
