"""What the routes share: types of bodies and parameters, and the errors that they document."""

from typing import Annotated, Any

from fastapi import Depends, Query
from pydantic import BaseModel, ConfigDict

from rulebound.service.api.guard import require_json
from rulebound.service.api.problems import documented

Json = dict[str, Any]
Limit = Annotated[int, Query(ge=1, le=1000)]


def reads(*statuses: int) -> Json:
    return {"responses": documented(404, 422, *statuses)}


ACTS = reads(409)
TAKES_JSON: Json = reads(400, 409, 413, 415) | {"dependencies": [Depends(require_json)]}


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)
